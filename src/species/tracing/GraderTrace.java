import java.util.ArrayList;
import java.util.List;

/** Notes the statements that instrumented code runs. CallDetails.java reads the list after each call. */
public final class GraderTrace {

  private static final int MOST_STATEMENTS = 200;

  public static final List<Integer> STATEMENTS = new ArrayList<>();

  public static void ran(int statement) {
    if (STATEMENTS.size() == MOST_STATEMENTS) {
      STATEMENTS.remove(0);
    }
    STATEMENTS.add(statement);
  }
}
