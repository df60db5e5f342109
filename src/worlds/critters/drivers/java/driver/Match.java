import grader.guest.Stream;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;

/** One world of a request, set up from what writeMatch in requests.ts writes. */
final class Match {

  final Grid grid;
  final int rounds;

  private final List<Student> students = new ArrayList<>();

  Match(Session session, List<Student.Species> species, int batch, int edition, Reader request) {
    Grid.Rules rules = new Grid.Rules(edition, request.flag(), request.flag(), request.integer());
    int width = request.integer();
    int height = request.integer();
    int each = request.integer();
    rounds = request.integer();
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
        int label = batch * species.size() + students.size();
        Student student = new Student(
          session,
          species.get(students.size()),
          label,
          critters,
          stream
        );
        students.add(student);
        breeds[kind] = student;
      }
    }
    grid = new Grid(rules, width, height, each, breeds, flagged, chance);
  }

  /** Goes on in a later request. */
  void resume(Session session) {
    students.forEach(student -> student.resume(session));
  }

  void writeTo(Writer reply) {
    reply.integer(grid.digest);
    students.forEach(student -> student.writeTo(reply));
  }
}
