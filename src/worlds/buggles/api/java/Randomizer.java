import grader.buggles.RunContext;
import java.util.Random;

/** Whole numbers and coin flips. */
public class Randomizer {

  private final Random random;

  public Randomizer() {
    this(RunContext.now.seeds.getAsLong());
  }

  public Randomizer(long seed) {
    random = new Random(seed);
  }

  /** Both ends are included. */
  public int intBetween(int lo, int hi) {
    if (hi < lo) {
      throw new BuggleException("intBetween: no range runs from " + lo + " to " + hi);
    }
    return (int) (lo + (Math.abs((long) random.nextInt()) % ((long) hi - lo + 1)));
  }

  public boolean flip() {
    return intBetween(0, 1) == 0;
  }
}
