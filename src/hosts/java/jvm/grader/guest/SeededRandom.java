package grader.guest;

import java.util.Random;

/** Draws from the grader's stream, unless it is given a seed that does not come from the clock. */
public class SeededRandom extends Random {
  private static final long serialVersionUID = 1;

  /** False while Random's constructor runs, which calls setSeed. */
  private final boolean built;

  private boolean ownSeed;

  public SeededRandom() {
    super(0);
    built = true;
  }

  public SeededRandom(long seed) {
    this();
    setSeed(seed);
  }

  @Override
  public void setSeed(long seed) {
    super.setSeed(seed);
    if (built) {
      Stream stream = Seeded.stream;
      ownSeed = !stream.clockWasRead || seed == stream.lastSeed;
      stream.clockWasRead = false;
      stream.lastSeed = seed;
      stream.seedings += ownSeed ? 1 : 0;
    }
  }

  @Override
  protected int next(int bits) {
    return ownSeed ? super.next(bits) : Seeded.stream.next() >>> (32 - bits);
  }
}
