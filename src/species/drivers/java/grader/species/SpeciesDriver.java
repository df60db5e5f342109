package grader.species;

import grader.guest.Stream;
import grader.host.Driver;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.List;

/** Answers requests.ts and explore-request.ts. A world adds its API and its simulator. */
public abstract class SpeciesDriver implements Driver {

  private static final int WORLDS = 1;
  private static final int EXPLORE = 2;
  private static final int TRACED = 3;
  private static final int ARGUMENT_LIST = 255;

  /** `settings` are the family's `driverSettings`. */
  protected abstract Api apiFor(String[] settings);

  /** Reads one world from the request, plays it, and writes its log. */
  protected abstract void playWorld(
    Session session,
    Api api,
    List<Species> species,
    int batch,
    Reader request,
    Writer reply
  );

  @Override
  public final void drive(Session session, Reader request, Writer reply) {
    int kind = request.integer();
    Api api = apiFor(Species.texts(request, request.integer()));
    List<Species> species = Species.readAll(api, request);
    if (kind == EXPLORE) {
      new Explorer(session, species.get(0), request).writeTo(reply);
    } else {
      for (int batch = 0, batches = request.integer(); batch < batches; batch++) {
        if (kind == WORLDS) {
          playWorld(session, api, species, batch, request, reply);
        } else {
          playScenario(session, species.get(0), batch, kind == TRACED, request, reply);
        }
      }
    }
    for (Species one : species) {
      one.program.putAway();
    }
  }

  /** The twin of runSteps in scenario.ts. */
  private static void playScenario(
    Session session,
    Species species,
    int batch,
    boolean traced,
    Reader request,
    Writer reply
  ) {
    Stream stream = new Stream(request.ints());
    int[] ownStates = new int[request.integer()];
    CritterCaller caller = new CritterCaller(session, species, batch, ownStates.length, stream);
    int[] words = request.ints();
    for (int at = 0; at < words.length; at += 2) {
      int method = words[at] & CritterCaller.METHOD;
      int critter = words[at] >> CritterCaller.CRITTER_SHIFT;
      int argument = words[at + 1];
      if (method == CritterCaller.BIRTH) {
        ownStates[critter] = argument & ~ARGUMENT_LIST;
        caller.call(method, critter, argument & ARGUMENT_LIST);
      } else {
        int view = argument | ownStates[critter];
        int answer = caller.call(method, critter, view);
        if (method == CritterCaller.MOVE) {
          ownStates[critter] = species.api.ownStateAfter(view, answer);
        }
      }
      if (traced) {
        CallDetails.write(species.program, caller.critterAt(critter), reply);
      }
      if ((words[at] & CritterCaller.LAST_STEP) != 0) {
        caller.release(critter);
      }
    }
    caller.writeTo(reply);
  }
}
