import grader.guest.Stream;
import grader.host.Driver;
import grader.host.Program;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;

/** Answers requests.ts and explore-request.ts. */
public final class CritterDriver implements Driver {

  private static final int SCENARIOS = 0;
  private static final int EXPLORE = 2;
  private static final int LAST_STEP = 4;
  private static final int CRITTER_SHIFT = 3;

  @Override
  public void drive(Session session, Reader request, Writer reply) {
    int kind = request.integer();
    int edition = request.integer();
    List<CritterCaller.Species> species = readSpecies(request);
    if (kind == EXPLORE) {
      new Explorer(session, species.get(0), request).writeTo(reply);
    } else {
      playBatches(session, kind, edition, species, request, reply);
    }
    for (CritterCaller.Species one : species) {
      one.program().putAway();
    }
  }

  private static void playBatches(
    Session session,
    int kind,
    int edition,
    List<CritterCaller.Species> species,
    Reader request,
    Writer reply
  ) {
    for (int batch = 0, batches = request.integer(); batch < batches; batch++) {
      if (kind == SCENARIOS) {
        Stream stream = new Stream(request.ints());
        int critters = request.integer();
        CritterCaller caller = new CritterCaller(session, species.get(0), batch, critters, stream);
        playScenario(caller, critters, request.ints(), edition == View.INFECT_COUNT);
        caller.writeTo(reply);
      } else {
        playWorld(new Match(session, species, batch, edition, request), reply);
      }
    }
  }

  static List<CritterCaller.Species> readSpecies(Reader request) {
    List<CritterCaller.Species> species = new ArrayList<>();
    for (int count = request.integer(); count > 0; count--) {
      Program program = new Program(request);
      species.add(
        new CritterCaller.Species(program, request.flag(), request.integer(), request.integer())
      );
    }
    return species;
  }

  /** Headings and infect counts follow from each critter's own answers, as in own-state.ts. */
  private static void playScenario(
    CritterCaller caller,
    int critters,
    int[] words,
    boolean counts
  ) {
    int[] headings = new int[critters];
    int[] infects = new int[critters];
    for (int at = 0; at < words.length; at += 2) {
      int method = words[at] & 3;
      int critter = words[at] >> CRITTER_SHIFT;
      int argument = words[at + 1];
      if (method == CritterCaller.BIRTH) {
        headings[critter] = (argument >> 1) & 3;
        infects[critter] = counts ? argument >> 3 : 0;
      } else if (method == CritterCaller.MOVE) {
        argument |=
          (headings[critter] << View.HEADING_SHIFT) | (infects[critter] << View.EXTRAS_SHIFT);
      }
      int answer = caller.call(method, critter, argument);
      if (method == CritterCaller.MOVE) {
        headings[critter] = View.headingAfter(headings[critter], answer);
        infects[critter] += counts && answer == View.INFECT && (argument & 3) == View.OTHER ? 1 : 0;
      }
      if ((words[at] & LAST_STEP) != 0) {
        caller.release(critter);
      }
    }
  }

  private static void playWorld(Match match, Writer reply) {
    for (int round = 0; round < match.rounds; round++) {
      match.simulator.playRound();
    }
    match.writeTo(reply);
  }
}
