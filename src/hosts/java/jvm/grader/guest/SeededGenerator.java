package grader.guest;

/** Takes the place of ThreadLocalRandom, SecureRandom and SplittableRandom. */
public class SeededGenerator extends SeededRandom {

  private static final long serialVersionUID = 1;

  public SeededGenerator() {}

  public SeededGenerator(long seed) {
    super(seed);
  }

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
