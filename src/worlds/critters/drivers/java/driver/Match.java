import grader.guest.Stream;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;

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
    Behavior[] behaviors = new Behavior[request.integer()];
    boolean[] takesBoolean = new boolean[behaviors.length];
    int critters = each * behaviors.length;
    for (int kind = 0; kind < behaviors.length; kind++) {
      takesBoolean[kind] = request.flag();
      Stream stream = new Stream(request.ints());
      if (request.flag()) {
        behaviors[kind] = new Described(request, critters, stream);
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
        behaviors[kind] = caller;
      }
    }
    simulator = new Simulator(rules, width, height, each, behaviors, takesBoolean, chance);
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
