import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;
import simulator.ShownWorld;

/**
 * Plays a starter's world with the draws and the actions of standard input. It prints all that each
 * critter sees, each birth, and the world after each round.
 */
public class ReplayTrace {

  private static final Scanner SCRIPT = new Scanner(System.in);
  private static boolean infectionWorks;

  public static class Scripted extends Critter {

    Scripted() {
      System.out.println("born");
    }

    @Override
    public Action getMove(CritterInfo info) {
      Map<String, Object> seen = new TreeMap<>();
      for (Method method : CritterInfo.class.getMethods()) {
        try {
          seen.put(method.getName(), method.invoke(info));
        } catch (ReflectiveOperationException failure) {
          throw new IllegalStateException(failure);
        }
      }
      System.out.println(seen);
      infectionWorks = SCRIPT.nextBoolean();
      return Action.valueOf(SCRIPT.next());
    }

    @Override
    public String toString() {
      return getClass().getSimpleName();
    }
  }

  public static class A extends Scripted {}

  public static class B extends Scripted {}

  public static class C extends Scripted {}

  /** No recorded world has 100 squares, so that draw is the coin of an infection. */
  private static int below(int bound) {
    return bound != 100 ? SCRIPT.nextInt() : infectionWorks ? 79 : 80;
  }

  public static void main(String[] args) {
    Map<Class<? extends Critter>, Integer> counts = new LinkedHashMap<>();
    counts.put(A.class, SCRIPT.nextInt());
    counts.put(B.class, SCRIPT.nextInt());
    counts.put(C.class, SCRIPT.nextInt());
    int width = SCRIPT.nextInt();
    int height = SCRIPT.nextInt();
    CritterModel model = new CritterModel(
      CritterFrame.RULES,
      width,
      height,
      counts,
      ReplayTrace::below
    );
    while (SCRIPT.hasNext()) {
      model.playRound();
      Map<Integer, String> cells = new TreeMap<>();
      for (boolean debug : new boolean[] { false, true }) {
        for (ShownWorld.Mark mark : model.marks(debug)) {
          cells.merge(mark.y() * width + mark.x(), mark.text(), String::concat);
        }
      }
      System.out.println(cells);
    }
  }
}
