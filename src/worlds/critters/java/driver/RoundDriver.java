import grader.guest.Stream;
import grader.host.Driver;
import grader.host.Program;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;

/** Keeps one whole world from request to request, and plays a round in each: see next-round.ts. */
public final class RoundDriver implements Driver {
  private final List<Student> students = new ArrayList<>();
  private Grid grid;
  private int held;

  @Override
  public void drive(Session session, Reader request, Writer reply) {
    int world = request.integer();
    if (request.flag()) {
      held = world;
      open(session, request);
    } else if (held == world) {
      students.forEach(student -> student.resume(session));
      grid.playRound();
    }
    reply.integer(held == world ? 1 : 0);
    if (held == world) {
      reply.integer(grid.digest);
      students.forEach(student -> student.writeTo(reply));
    }
  }

  /** Reads what worldsRequest writes for one match, and sets that world up. */
  private void open(Session session, Reader request) {
    students.clear();
    grid = null;
    // The kind of request, which is always for worlds.
    request.integer();
    int edition = request.integer();
    Student.Species[] species = new Student.Species[request.integer()];
    for (int index = 0; index < species.length; index++) {
      Program program = new Program(request);
      species[index] = new Student.Species(program, request.flag(), request.integer(), request.integer());
    }
    // The number of matches.
    request.integer();
    Grid.Rules rules = new Grid.Rules(edition, request.flag(), request.flag(), request.integer());
    int width = request.integer();
    int height = request.integer();
    int each = request.integer();
    // The number of rounds, which later requests decide.
    request.integer();
    Stream chance = new Stream(request.ints());
    Breed[] breeds = new Breed[request.integer()];
    boolean[] flagged = new boolean[breeds.length];
    int critters = each * breeds.length;
    for (int kind = 0; kind < breeds.length; kind++) {
      flagged[kind] = request.flag();
      Stream stream = new Stream(request.ints());
      if (request.flag()) {
        breeds[kind] = new Described(request, critters, stream);
      } else {
        int index = students.size();
        students.add(new Student(session, species[index], index, critters, stream));
        breeds[kind] = students.get(index);
      }
    }
    grid = new Grid(rules, width, height, each, breeds, flagged, chance);
  }
}
