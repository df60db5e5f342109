import grader.guest.Stream;
import grader.host.Session;
import grader.species.Api;
import grader.species.CritterCaller;
import grader.species.Species;
import grader.species.SpeciesDriver;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;
import simulator.Behavior;
import simulator.Simulator;

/** The shared driver, with this world's API and its simulator. */
public final class EatFightDriver extends SpeciesDriver {

  @Override
  protected Api apiFor(String[] settings) {
    return new EatFightApi(settings);
  }

  /** Reads what writeMatch in worlds-request.ts writes. */
  @Override
  protected void playWorld(
    Session session,
    Api api,
    List<Species> species,
    int batch,
    Reader request,
    Writer reply
  ) {
    Simulator.Rules rules = new Simulator.Rules(
      request.integer(),
      request.integer(),
      request.integer(),
      request.integer()
    );
    int width = request.integer();
    int height = request.integer();
    int rounds = request.integer();
    Stream chance = new Stream(request.ints());
    List<CritterCaller> callers = new ArrayList<>();
    Simulator.Entrant[] entrants = new Simulator.Entrant[request.integer()];
    for (int kind = 0; kind < entrants.length; kind++) {
      int count = request.integer();
      int argumentLists = request.integer();
      Stream stream = new Stream(request.ints());
      Behavior behavior;
      if (request.flag()) {
        behavior = new Recorded(request, stream);
      } else {
        int label = batch * species.size() + callers.size();
        CritterCaller caller = new CritterCaller(
          session,
          species.get(callers.size()),
          label,
          count,
          stream
        );
        callers.add(caller);
        behavior = new Hosted(caller, (EatFightApi) api);
      }
      entrants[kind] = new Simulator.Entrant(behavior, count, argumentLists);
    }
    Simulator simulator = new Simulator(rules, width, height, entrants, chance::below);
    for (int round = 0; round < rounds; round++) {
      simulator.playRound();
    }
    reply.integer(simulator.digest);
    callers.forEach(caller -> caller.writeTo(reply));
  }
}
