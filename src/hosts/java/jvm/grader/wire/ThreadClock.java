package grader.wire;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;

/** Time as the limits count it. A busy machine stretches the wall clock, but not this one. */
public final class ThreadClock {

  public static final int TICK_MILLIS = 20;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final List<GarbageCollectorMXBean> collectors =
    ManagementFactory.getGarbageCollectorMXBeans();
  private long lastNanos = -1;

  /** Waits a moment, and returns the milliseconds of processor time that the thread has used. */
  @SuppressWarnings("deprecation") // getId's successor is not in JDK 17.
  public long tick(Thread thread) {
    try {
      Thread.sleep(TICK_MILLIS);
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
    long now = threads.getThreadCpuTime(thread.getId());
    long millis = lastNanos < 0 ? 0 : now / 1_000_000 - lastNanos / 1_000_000;
    lastNanos = now;
    return millis;
  }

  /** Code that keeps the heap nearly full spends its time here, and almost none in its thread. */
  public long collectingMillis() {
    long millis = 0;
    for (int i = 0; i < collectors.size(); i++) {
      millis += collectors.get(i).getCollectionTime();
    }
    return millis;
  }
}
