package grader.host;

import grader.wire.Channel;
import grader.wire.Reader;
import grader.wire.Writer;

/** The JVM in which student code runs. Its one argument is the name of the world's driver. */
public final class Runner {

  private static final long STACK_BYTES = 1 << 20;
  private static final int NOT_STOPPED = 0;

  private final Driver driver;
  private final Watchdog watchdog = new Watchdog();
  private boolean used;

  private Runner(Driver driver) {
    this.driver = driver;
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    // It loads a native library, which is better done while the first submission compiles.
    Class.forName("java.awt.Color");
    Runner runner = new Runner((Driver) Class.forName(args[0]).getConstructor().newInstance());
    runner.watchdog.start();
    Channel.serve(STACK_BYTES, runner::answer);
  }

  private Writer answer(Reader request) {
    Session session = new Session(request);
    Writer reply = new Writer(1 << 16).integer(Channel.ANSWERED).integer(NOT_STOPPED);
    watchdog.watch(session);
    try {
      driver.drive(session, request, reply);
      session.output.writeTo(reply);
    } catch (OutOfMemoryError full) {
      watchdog.stop(session, Watchdog.MEMORY, session.method());
    }
    watchdog.watch(null);
    boolean corruptedEarlier = session.corrupted && used;
    used = true;
    return corruptedEarlier ? new Writer(4).integer(Channel.CORRUPTED) : reply;
  }
}
