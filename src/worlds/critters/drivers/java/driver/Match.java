import grader.guest.Stream;
import grader.host.Session;
import grader.species.CritterCaller;
import grader.species.RecordedCritters;
import grader.species.Species;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;
import simulator.Behavior;
import simulator.Simulator;

/** One world of a request, set up from what writeMatch in worlds-request.ts writes. */
final class Match {

  final Simulator simulator;
  final int rounds;

  private final List<CritterCaller> callers = new ArrayList<>();

  Match(Session session, List<Species> species, int batch, int edition, Reader request) {
    Simulator.Rules rules = new Simulator.Rules(
      edition,
      request.flag(),
      request.flag(),
      request.integer()
    );
    int width = request.integer();
    int height = request.integer();
    int each = request.integer();
    rounds = request.integer();
    Stream chance = new Stream(request.ints());
    Simulator.Entrant[] entrants = new Simulator.Entrant[request.integer()];
    int critters = each * entrants.length;
    for (int kind = 0; kind < entrants.length; kind++) {
      int argumentLists = request.integer();
      boolean allEditions = request.flag();
      Behavior behavior;
      Stream stream = new Stream(request.ints());
      RecordedCritters recorded = request.flag() ? new RecordedCritters(request, stream) : null;
      if (request.flag()) {
        behavior = new Described(request, critters, stream);
      } else if (recorded != null) {
        behavior = new Recorded(recorded, edition == View.INFECT_COUNT);
      } else {
        int label = batch * species.size() + callers.size();
        CritterCaller caller = new CritterCaller(
          session,
          species.get(callers.size()),
          label,
          critters,
          stream
        );
        callers.add(caller);
        behavior = new Hosted(caller);
      }
      entrants[kind] = new Simulator.Entrant(behavior, each, argumentLists, allEditions);
    }
    simulator = new Simulator(rules, width, height, entrants, chance::below);
  }

  /** Goes on in a later request. */
  void resume(Session session) {
    callers.forEach(caller -> caller.resume(session));
  }

  void writeTo(Writer reply) {
    reply.integer(simulator.digest);
    callers.forEach(caller -> caller.writeTo(reply));
  }
}
