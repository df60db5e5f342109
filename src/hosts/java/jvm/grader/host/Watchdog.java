package grader.host;

import grader.wire.Channel;
import grader.wire.ThreadClock;
import grader.wire.Writer;
import java.util.Arrays;

/** Ends the JVM when student code runs too long, and says which call was running. */
final class Watchdog extends Thread {

  /** As in fault.ts, counted from 1. */
  static final int HANG = 1;

  static final int SLOW = 2;
  static final int MEMORY = 3;

  /** Made in advance, because the heap may be full when they are needed. */
  private final Writer finalReply = new Writer(1 << 16);

  private final long[] methodMillis = new long[Session.METHODS];
  private final ThreadClock clock = new ThreadClock();
  private volatile Session session;

  Watchdog() {
    super("watchdog");
  }

  void watch(Session next) {
    session = next;
  }

  synchronized void stop(Session stopped, int reason, int method) {
    long call = stopped.call();
    finalReply.integer(Channel.FINAL).integer(reason).integer(method);
    finalReply.integer(Session.batchOf(call)).integer(Session.stepOf(call) + stopped.reached);
    stopped.output.writeTo(finalReply);
    Channel.sendLast(finalReply);
  }

  @Override
  public void run() {
    Thread worker = this;
    while (true) {
      Session current = session;
      try {
        worker = current == null ? worker : current.thread;
        clock.tick(worker);
        if (current != null) {
          follow(current);
        }
      } catch (OutOfMemoryError full) {
        Session running = session;
        if (running != null) {
          stop(running, MEMORY, running.method());
        }
      }
    }
  }

  private void follow(Session watched) {
    Arrays.fill(methodMillis, 0);
    long collectedBefore = clock.collectingMillis();
    long lastCall = -1;
    long callMillis = 0;
    long batchMillis = 0;
    while (true) {
      long millis = clock.tick(watched.thread);
      // Code that waits, as for an item in an empty queue, uses no processor time.
      Thread.State state = watched.thread.getState();
      if (state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING) {
        millis = ThreadClock.TICK_MILLIS;
      }
      long call = watched.call();
      if (session != watched) {
        return;
      }
      if (Session.inProgress(call)) {
        callMillis = call == lastCall ? callMillis + millis : 0;
        batchMillis += millis;
        methodMillis[Session.methodOf(call)] += millis;
      }
      lastCall = call;
      if (callMillis > watched.callMillis) {
        stop(watched, HANG, Session.methodOf(call));
      } else if (batchMillis > watched.batchMillis) {
        stop(watched, SLOW, slowestMethod());
      } else if (clock.collectingMillis() - collectedBefore > watched.batchMillis) {
        stop(watched, MEMORY, Session.methodOf(call));
      }
    }
  }

  private int slowestMethod() {
    int slowest = 0;
    for (int method = 1; method < methodMillis.length; method++) {
      slowest = methodMillis[method] > methodMillis[slowest] ? method : slowest;
    }
    return slowest;
  }
}
