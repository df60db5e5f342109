package grader.host;

import grader.wire.Channel;
import grader.wire.ThreadClock;
import grader.wire.Writer;
import java.util.Arrays;

/** Ends the JVM when student code runs too long, and says which question it was answering. */
final class Watchdog extends Thread {

  /** As in fault.ts, counted from 1. */
  static final int HANG = 1;

  static final int SLOW = 2;
  static final int MEMORY = 3;

  /** Made in advance, because the heap may be full when they are needed. */
  private final Writer lastWords = new Writer(1 << 16);

  private final long[] topicMillis = new long[Session.TOPICS];
  private final ThreadClock clock = new ThreadClock();
  private volatile Session session;

  Watchdog() {
    super("watchdog");
  }

  void watch(Session next) {
    session = next;
  }

  synchronized void stop(Session stopped, int reason, int topic) {
    long question = stopped.question();
    lastWords.integer(Channel.LAST_WORDS).integer(reason).integer(topic);
    lastWords.integer(Session.batchOf(question)).integer(Session.stepOf(question));
    stopped.output.writeTo(lastWords);
    Channel.sendLast(lastWords);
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
          stop(running, MEMORY, running.topic());
        }
      }
    }
  }

  private void follow(Session watched) {
    Arrays.fill(topicMillis, 0);
    long collectedBefore = clock.collectingMillis();
    long lastQuestion = -1;
    long callMillis = 0;
    long batchMillis = 0;
    while (true) {
      long millis = clock.tick(watched.thread);
      long question = watched.question();
      if (session != watched) {
        return;
      }
      if (Session.inProgress(question)) {
        callMillis = question == lastQuestion ? callMillis + millis : 0;
        batchMillis += millis;
        topicMillis[Session.topicOf(question)] += millis;
      }
      lastQuestion = question;
      if (callMillis > watched.callMillis) {
        stop(watched, HANG, Session.topicOf(question));
      } else if (batchMillis > watched.batchMillis) {
        stop(watched, SLOW, slowestTopic());
      } else if (clock.collectingMillis() - collectedBefore > watched.batchMillis) {
        stop(watched, MEMORY, Session.topicOf(question));
      }
    }
  }

  private int slowestTopic() {
    int slowest = 0;
    for (int topic = 1; topic < topicMillis.length; topic++) {
      slowest = topicMillis[topic] > topicMillis[slowest] ? topic : slowest;
    }
    return slowest;
  }
}
