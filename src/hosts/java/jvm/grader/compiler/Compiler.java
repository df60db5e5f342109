package grader.compiler;

import grader.wire.Channel;
import grader.wire.Reader;
import grader.wire.ThreadClock;
import grader.wire.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** A javac that stays warm. It never runs student code. */
public final class Compiler {

  private static final int COMPILED = 0;
  private static final int EXHAUSTED = 1;
  private static final long STACK_BYTES = 16 << 20;

  /** The clock is slow to load, and a single check is over sooner than this. */
  private static final long UNWATCHED_NANOS = 1_000_000_000;

  private record Job(Thread thread, int limitMillis) {}

  private final Javac javac = Javac.best();
  private final MemoryFiles files = new MemoryFiles();
  private volatile Job job;

  public static void main(String[] args) {
    Compiler compiler = new Compiler();
    new Thread(compiler::watch, "watchdog").start();
    Channel.serve(STACK_BYTES, compiler::answer);
  }

  private Writer answer(Reader request) {
    job = new Job(Thread.currentThread(), request.integer());
    try {
      return compile(request);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
      if (
        failure instanceof VirtualMachineError || failure.getCause() instanceof VirtualMachineError
      ) {
        return exhausted();
      }
      throw failure;
    } finally {
      job = null;
    }
  }

  private Writer compile(Reader request) {
    List<MemoryFiles.Source> sources = new ArrayList<>();
    List<MemoryFiles.Source> wanted = new ArrayList<>();
    for (int unit = 0, units = request.integer(); unit < units; unit++) {
      boolean isWanted = request.flag();
      String text = request.text();
      for (int names = request.integer(); names > 0; names--) {
        sources.add(new MemoryFiles.Source(unit, request.text(), text));
      }
      if (isWanted) {
        wanted.add(sources.get(sources.size() - 1));
      }
    }

    List<MemoryFiles.Provided> api = new ArrayList<>();
    for (int classes = request.integer(); classes > 0; classes--) {
      api.add(new MemoryFiles.Provided(request.text(), request.bytes()));
    }

    files.offer(sources, api);
    List<Diagnostic<? extends JavaFileObject>> errors = javac.compile(files, wanted);

    Writer reply = new Writer(8192).integer(Channel.ANSWERED).integer(COMPILED);
    reply.integer(errors.size());
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      reply.integer(error.getSource() instanceof MemoryFiles.Source source ? source.unit : -1);
      reply.integer((int) error.getPosition()).text(error.getMessage(Locale.ROOT));
    }
    reply.integer(files.compiled.size());
    for (MemoryFiles.Compiled output : files.compiled) {
      reply.integer(output.unit).text(output.className);
      reply.bytes(output.bytes.toByteArray(), output.bytes.size());
    }
    return reply;
  }

  private static Writer exhausted() {
    return new Writer(8).integer(Channel.FINAL).integer(EXHAUSTED);
  }

  private void watch() {
    Writer exhausted = exhausted();
    LockSupport.parkNanos(UNWATCHED_NANOS);
    ThreadClock clock = new ThreadClock();
    Thread worker = Thread.currentThread();
    Job watched = null;
    long usedMillis = 0;
    long collectedBefore = 0;
    try {
      while (true) {
        long millis = clock.tick(worker);
        Job current = job;
        if (current != watched) {
          watched = current;
          worker = current == null ? worker : current.thread();
          usedMillis = 0;
          collectedBefore = clock.collectingMillis();
        } else if (current != null) {
          usedMillis += millis;
          long collecting = clock.collectingMillis() - collectedBefore;
          if (usedMillis > current.limitMillis() || collecting > current.limitMillis()) {
            Channel.sendLast(exhausted);
          }
        }
      }
    } catch (OutOfMemoryError full) {
      Channel.sendLast(exhausted);
    }
  }
}
