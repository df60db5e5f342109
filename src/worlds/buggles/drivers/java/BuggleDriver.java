import grader.host.Driver;
import grader.host.Program;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;

/** Runs a class in each world that executions.ts sends. */
public final class BuggleDriver implements Driver {

  @Override
  public void drive(Session session, Reader request, Writer reply) {
    Program program = new Program(request);
    int runawaysLeft = request.integer();
    for (int batch = 0, count = request.integer(); batch < count && runawaysLeft > 0; batch++) {
      Execution execution = new Execution(request);
      execution.play(session, program, batch, reply.integer(1));
      runawaysLeft -= execution.isExhausted() ? 1 : 0;
    }
    reply.integer(0);
  }
}
