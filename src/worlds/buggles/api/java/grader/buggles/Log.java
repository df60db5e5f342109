package grader.buggles;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntConsumer;

/** What a program did, as the numbers that log.ts describes. */
public final class Log {

  /** In the order of OP in log.ts. */
  public enum Op {
    BEGIN,
    CALL,
    RESET,
    WALL,
    BAGEL,
    MARK,
    NEW_BUGGLE,
    STEP,
    TURN,
    FACE,
    COLOR,
    BRUSH,
    PAINT,
    DROP_BAGEL,
    PICK_UP_BAGEL,
    WRITE,
    JUMP,
    QUERY,
    COMPLAINT,
    PHASE,
  }

  public static final int ASKS_WALL = 0;
  public static final int ASKS_BAGEL = 1;
  public static final int ASKS_COLOR = 2;
  public static final int ASKS_OTHER = 3;

  public static final int SETUP_BEGINS = 0;
  public static final int RUN_BEGINS = 1;
  public static final int RUN_ENDS = 2;

  public static final int NOBODY = -1;

  private static final int RECORD = 5;
  private static final int NO_SITE = -1;
  private static final int MOST_TRACED = 10_000;

  /** A line of the student's code. */
  public record Site(String className, int line) {}

  public final Map<String, Integer> texts = new LinkedHashMap<>();
  public final Map<Site, Integer> sites = new LinkedHashMap<>();
  public int[] records = new int[256 * RECORD];
  public int length;

  /** In a traced run, it is given the number of records after each one. */
  public IntConsumer afterRecord;

  private final boolean traced;

  public Log(boolean traced) {
    this.traced = traced;
  }

  int indexOf(String text) {
    texts.putIfAbsent(text, texts.size());
    return texts.get(text);
  }

  // The stack can overflow in any call, so no call comes between a record's five writes.
  void add(int op, int who, int a, int b) {
    int site = traced && length < MOST_TRACED * RECORD ? site() : NO_SITE;
    if (length == records.length) {
      records = Arrays.copyOf(records, 2 * length);
    }
    records[length++] = op;
    records[length++] = who;
    records[length++] = a;
    records[length++] = b;
    records[length++] = site;
    if (traced) {
      afterRecord.accept(length / RECORD);
    }
  }

  private int site() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
      .walk(frames -> frames.filter(Log::isStudentCode).findFirst())
      .map(frame -> new Site(frame.getClassName(), frame.getLineNumber()))
      .map(site -> sites.computeIfAbsent(site, unseen -> sites.size()))
      .orElse(NO_SITE);
  }

  private static boolean isStudentCode(StackWalker.StackFrame frame) {
    ClassLoader loader = frame.getDeclaringClass().getClassLoader();
    return loader != null && loader != Log.class.getClassLoader();
  }
}
