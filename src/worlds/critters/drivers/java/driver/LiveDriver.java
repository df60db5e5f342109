import grader.guest.Stream;
import grader.host.Driver;
import grader.host.Program;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;

/** Keeps one world's critters from request to request, and answers call-queue.ts. */
public final class LiveDriver implements Driver {

  private static final int CRITTER_SHIFT = 3;

  private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
  private final List<CritterCaller> callers = new ArrayList<>();
  private int held;

  @Override
  public void drive(Session session, Reader request, Writer reply) {
    int world = request.integer();
    if (request.flag()) {
      held = world;
      open(session, request);
    }
    reply.integer(held == world ? 1 : 0);
    if (held != world) {
      return;
    }
    for (CritterCaller caller : callers) {
      int[] words = request.ints();
      long before = clock.getCurrentThreadCpuTime();
      caller.resume(session);
      for (int at = 0; at < words.length; at += 2) {
        caller.call(words[at] & 3, words[at] >> CRITTER_SHIFT, words[at + 1]);
      }
      long micros = (clock.getCurrentThreadCpuTime() - before) / 1000;
      caller.writeTo(reply);
      reply.integer((int) Math.min(micros, Integer.MAX_VALUE));
    }
  }

  private void open(Session session, Reader request) {
    callers.clear();
    // The edition, which only scripts need: Java is compiled against it.
    request.integer();
    int critters = request.integer();
    for (int index = 0, count = request.integer(); index < count; index++) {
      CritterCaller.Species species = new CritterCaller.Species(
        new Program(request),
        request.flag(),
        0,
        0
      );
      callers.add(new CritterCaller(session, species, index, critters, new Stream(request.ints())));
    }
  }
}
