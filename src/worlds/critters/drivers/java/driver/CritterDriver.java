import grader.guest.Stream;
import grader.host.Driver;
import grader.host.Program;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;

/** Answers requests.ts and survey.ts. */
public final class CritterDriver implements Driver {

  private static final int SCENARIOS = 0;
  private static final int SURVEY = 2;
  private static final int LAST_STEP = 4;
  private static final int CRITTER_SHIFT = 3;

  @Override
  public void drive(Session session, Reader request, Writer reply) {
    int kind = request.integer();
    int edition = request.integer();
    List<Student.Species> species = readSpecies(request);
    if (kind == SURVEY) {
      new Explorer(session, species.get(0), request).writeTo(reply);
    } else {
      playBatches(session, kind, edition, species, request, reply);
    }
    for (Student.Species one : species) {
      one.program().putAway();
    }
  }

  private static void playBatches(
    Session session,
    int kind,
    int edition,
    List<Student.Species> species,
    Reader request,
    Writer reply
  ) {
    for (int batch = 0, batches = request.integer(); batch < batches; batch++) {
      if (kind == SCENARIOS) {
        Stream stream = new Stream(request.ints());
        int critters = request.integer();
        Student student = new Student(session, species.get(0), batch, critters, stream);
        playScenario(student, critters, request.ints(), edition == View.INFECT_COUNT);
        student.writeTo(reply);
      } else {
        playWorld(new Match(session, species, batch, edition, request), reply);
      }
    }
  }

  static List<Student.Species> readSpecies(Reader request) {
    List<Student.Species> species = new ArrayList<>();
    for (int count = request.integer(); count > 0; count--) {
      Program program = new Program(request);
      species.add(
        new Student.Species(program, request.flag(), request.integer(), request.integer())
      );
    }
    return species;
  }

  /** Headings and infect counts follow from each critter's own answers, as in course.ts. */
  private static void playScenario(Student student, int critters, int[] words, boolean counts) {
    int[] headings = new int[critters];
    int[] infects = new int[critters];
    for (int at = 0; at < words.length; at += 2) {
      int question = words[at] & 3;
      int critter = words[at] >> CRITTER_SHIFT;
      int detail = words[at + 1];
      if (question == Student.BIRTH) {
        headings[critter] = (detail >> 1) & 3;
        infects[critter] = counts ? detail >> 3 : 0;
      } else if (question == Student.MOVE) {
        detail |=
          (headings[critter] << View.HEADING_SHIFT) | (infects[critter] << View.EXTRAS_SHIFT);
      }
      int answer = student.ask(question, critter, detail);
      if (question == Student.MOVE) {
        headings[critter] = View.headingAfter(headings[critter], answer);
        infects[critter] += counts && answer == View.INFECT && (detail & 3) == View.OTHER ? 1 : 0;
      }
      if ((words[at] & LAST_STEP) != 0) {
        student.release(critter);
      }
    }
  }

  private static void playWorld(Match match, Writer reply) {
    for (int round = 0; round < match.rounds; round++) {
      match.grid.playRound();
    }
    match.writeTo(reply);
  }
}
