package grader.host;

import grader.guest.Refusal;
import grader.wire.Reader;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.atomic.AtomicLong;

/** One request. A driver brackets each call of student code with beginCall and done. */
public final class Session {

  static final int METHODS = 16;
  private static final long IN_PROGRESS = 16;

  final Thread thread = Thread.currentThread();
  final int callMillis;
  final int batchMillis;
  final Output output;
  boolean corrupted;

  /** Batch, step, progress and method in one word, which the watchdog reads whole. */
  private final AtomicLong call = new AtomicLong();

  /** How far the running call has got, where its driver says so. A stop reports it as the step. */
  public volatile int reached;

  private long current;

  Session(Reader request) {
    callMillis = request.integer();
    batchMillis = request.integer();
    output = new Output(request.integer());
    resetStreams();
  }

  /** New streams, since student code can close the ones it is given. */
  public void resetStreams() {
    PrintStream printed = output.newStream();
    System.setOut(printed);
    System.setErr(printed);
    System.setIn(
      new InputStream() {
        @Override
        public int read() {
          Refusal.refuse("input from System.in");
          return -1;
        }
      }
    );
  }

  public void beginCall(int method, int batch, int step) {
    current = ((long) batch << 37) | ((long) step << 5) | method;
    call.lazySet(current | IN_PROGRESS);
  }

  /** Ends a call that returned. Gives a fault if the code hid a refusal by catching it. */
  public Fault done(Program program) {
    Refusal refusal = Refusal.take();
    Fault fault = refusal == null ? null : Fault.of(refusal, program);
    call.lazySet(current);
    return fault;
  }

  /** Ends a call that threw. Reading the exception can run student code, so it is still timed. */
  public Fault threw(Throwable thrown, Program program) {
    program.threw();
    Throwable cause = thrown;
    if (cause instanceof InvocationTargetException wrapper) {
      cause = wrapper.getTargetException();
    }
    if (cause.getClass() == ExceptionInInitializerError.class && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof OutOfMemoryError full) {
      throw full;
    }
    // A stack overflow in someone's code can leave a JDK class unusable for all who come after.
    corrupted |=
      cause.getClass() == NoClassDefFoundError.class &&
      String.valueOf(cause.getMessage()).matches("Could not initialize class \\w+\\..*");
    Fault fault = Fault.of(cause, program);
    Fault refusal = done(program);
    return refusal == null ? fault : refusal;
  }

  long call() {
    return call.get();
  }

  int method() {
    return methodOf(call());
  }

  static boolean inProgress(long call) {
    return (call & IN_PROGRESS) != 0;
  }

  static int methodOf(long call) {
    return (int) call & (METHODS - 1);
  }

  static int stepOf(long call) {
    return (int) (call >>> 5);
  }

  static int batchOf(long call) {
    return (int) (call >>> 37);
  }
}
