import grader.guest.Stream;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;
import simulator.Behavior;
import simulator.Simulator;

/** One world of a request, set up from what writeMatch in requests.ts writes. */
final class Match {

  final Simulator simulator;
  final int rounds;

  private final List<CritterCaller> callers = new ArrayList<>();

  Match(
    Session session,
    List<CritterCaller.Species> species,
    int batch,
    int edition,
    Reader request
  ) {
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
      boolean takesBoolean = request.flag();
      boolean allEditions = request.flag();
      Behavior behavior;
      Stream stream = new Stream(request.ints());
      if (request.flag()) {
        behavior = new Described(request, critters, stream);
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
        behavior = caller;
      }
      entrants[kind] = new Simulator.Entrant(behavior, each, takesBoolean, allEditions);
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
