package grader.host;

import grader.guest.Refusal;
import grader.wire.Writer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Why one call gave no answer, and where in the student's code. */
public record Fault(int kind, String detail, String className, int line) {
  /** As in fault.ts. */
  private static final int THROWN = 0;

  private static final int REFUSED = 1;
  private static final int RECURSION = 2;
  private static final int WRONG_ANSWER = 3;
  private static final int UNLISTED = 4;

  private static final int MAX_DETAIL_LENGTH = 300;
  private static final int REPEATS_IN_RECURSION = 8;

  public static Fault wrongAnswer(String detail) {
    return new Fault(WRONG_ANSWER, detail, "", 0);
  }

  static Fault of(Throwable thrown, Program program) {
    int kind = kindOf(thrown);
    String name = thrown.getClass().getName().replaceFirst(".*[.$]", "");
    try {
      String message = thrown.getMessage();
      String described = message == null ? name : name + ": " + message;
      String detail = kind == REFUSED || kind == UNLISTED ? message : described;
      if (thrown instanceof NoSuchMethodError && kind == UNLISTED) {
        detail = detail.replaceAll(".*\\.(\\w+)\\(.*", "$1");
      }
      detail = detail.substring(0, Math.min(detail.length(), MAX_DETAIL_LENGTH));
      List<StackTraceElement> own = Arrays.stream(thrown.getStackTrace())
        .filter(frame -> program.declares(frame.getClassName()))
        .toList();
      if (own.isEmpty()) {
        return new Fault(kind, detail, "", 0);
      }
      StackTraceElement frame = kind == RECURSION ? repeatedFrame(own) : own.get(0);
      return new Fault(kind, detail, frame.getClassName(), frame.getLineNumber());
    } catch (OutOfMemoryError full) {
      throw full;
    } catch (Throwable fromTheirException) {
      return new Fault(kind, name, "", 0);
    }
  }

  private static int kindOf(Throwable thrown) {
    if (thrown instanceof Refusal refusal) {
      return refusal.isUnlisted ? UNLISTED : REFUSED;
    }
    // The code compiled, so a method can be missing only from a class that replaces the JDK's.
    if (thrown.getClass() == NoSuchMethodError.class) {
      return UNLISTED;
    }
    return thrown instanceof StackOverflowError ? RECURSION : THROWN;
  }

  // The frame on top of a full stack varies from run to run. The calls that repeat do not.
  private static StackTraceElement repeatedFrame(List<StackTraceElement> frames) {
    return frames
      .stream()
      .distinct()
      .filter(frame -> Collections.frequency(frames, frame) >= REPEATS_IN_RECURSION)
      .min(
        Comparator.comparing(StackTraceElement::getClassName).thenComparing(
          StackTraceElement::getLineNumber
        )
      )
      .orElse(frames.get(frames.size() - 1));
  }

  public boolean isRecursion() {
    return kind == RECURSION;
  }

  public void writeTo(Writer reply) {
    reply.integer(kind).text(detail).text(className).integer(line);
  }
}
