package grader.guest;

import java.util.SplittableRandom;

/** Takes the place of ThreadLocalRandom, SecureRandom and SplittableRandom. */
public class SeededGenerator extends SeededRandom {

  private static final long serialVersionUID = 1;

  public SeededGenerator() {}

  /** Unlike a Random, a SplittableRandom gives unrelated numbers for seeds that are close. */
  public SeededGenerator(long seed) {
    super(new SplittableRandom(seed).nextLong());
  }

  /** A SecureRandom only adds a seed to the randomness that it has. */
  @Override
  public void setSeed(long seed) {}

  public static SeededGenerator current() {
    return new SeededGenerator();
  }

  public static SeededGenerator getInstanceStrong() {
    return current();
  }

  public static SeededGenerator getInstance(String algorithm) {
    return current();
  }

  public SeededGenerator split() {
    return current();
  }
}
