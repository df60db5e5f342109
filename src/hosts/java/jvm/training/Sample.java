import java.awt.*;
import java.util.*;
import java.util.List;

/** What first programs are made of. Compiling and running it shows which classes the JDK loads. */
public class Sample implements Runnable {

  enum Turn {
    LEFT,
    RIGHT,
  }

  record Step(Turn turn, int count) {}

  private static final String[] WORDS = { "fee", "fie" };

  private final Random random = new Random(1);
  private final List<Step> steps = new ArrayList<>();
  private final Map<Turn, Color> colors = new HashMap<>();
  private String said = "";

  @Override
  public void run() {
    for (int count = 0; count < 4; count++) {
      steps.add(new Step(random.nextBoolean() ? Turn.LEFT : Turn.RIGHT, count));
    }
    Collections.shuffle(steps, random);
    for (Step step : steps) {
      switch (step.turn()) {
        case LEFT:
          colors.put(step.turn(), new Color(0, 0, (int) (Math.random() * 256)));
          break;
        default:
          said += WORDS[step.count() % WORDS.length];
      }
    }
    int weight = switch (said) {
      case "fee" -> 1;
      default -> steps
        .stream()
        .filter(step -> step.count() > 1)
        .toList()
        .size();
    };
    try {
      said = String.format("%s %d", said.replaceFirst("f.", "x"), weight).substring(99);
    } catch (IndexOutOfBoundsException beyond) {
      said = Arrays.toString(beyond.getStackTrace());
    }
  }
}
