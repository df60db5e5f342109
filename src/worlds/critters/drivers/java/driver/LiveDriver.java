import grader.guest.Stream;
import grader.host.Driver;
import grader.host.Session;
import grader.species.CritterCaller;
import grader.species.Species;
import grader.wire.Reader;
import grader.wire.Writer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;

/** Keeps one world's critters from request to request, and answers call-queue.ts. */
public final class LiveDriver implements Driver {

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
        caller.call(
          words[at] & CritterCaller.METHOD,
          words[at] >> CritterCaller.CRITTER_SHIFT,
          words[at + 1]
        );
      }
      long micros = (clock.getCurrentThreadCpuTime() - before) / 1000;
      caller.writeTo(reply);
      reply.integer((int) Math.min(micros, Integer.MAX_VALUE));
    }
  }

  private void open(Session session, Reader request) {
    callers.clear();
    // The kind of request.
    request.integer();
    List<Species> species = Species.readAll(
      new CritterApi(Species.texts(request, request.integer())),
      request
    );
    int critters = request.integer();
    for (Species one : species) {
      callers.add(
        new CritterCaller(session, one, callers.size(), critters, new Stream(request.ints()))
      );
    }
  }
}
