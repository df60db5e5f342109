package grader.guest;

import java.util.Random;

/**
 * Draws from the grader's stream, unless it is given a seed of its own. A seed in nanoseconds is as
 * good as none, but one in milliseconds repeats, and is used. While the stream has a feed, it draws
 * from that whatever its seed.
 */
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
    seedWith(seed);
  }

  @Override
  public void setSeed(long seed) {
    seedWith(seed);
  }

  private void seedWith(long seed) {
    super.setSeed(seed);
    if (built) {
      Stream stream = Seeded.stream;
      if (stream.clockWasRead && stream.feed != null) {
        stream.feed.explain();
      }
      ownSeed = !stream.nanosWereRead || seed == stream.lastSeed;
      stream.clockWasRead = false;
      stream.nanosWereRead = false;
      stream.lastSeed = seed;
      stream.seedings += ownSeed ? 1 : 0;
    }
  }

  @Override
  public int nextInt(int bound) {
    return isFed(0, bound) ? (int) Seeded.stream.feed.below(bound) : super.nextInt(bound);
  }

  @Override
  public int nextInt(int from, int to) {
    return isFed(from, to) ? (int) nextLong(from, to) : super.nextInt(from, to);
  }

  @Override
  public long nextLong(long bound) {
    return isFed(0, bound) ? Seeded.stream.feed.below(bound) : super.nextLong(bound);
  }

  @Override
  public long nextLong(long from, long to) {
    return isFed(from, to) ? from + Seeded.stream.feed.below(to - from) : super.nextLong(from, to);
  }

  @Override
  public double nextDouble() {
    return isFed(0, 1) ? Seeded.stream.feed.fraction() : super.nextDouble();
  }

  @Override
  protected int next(int bits) {
    Stream stream = Seeded.stream;
    if (stream.feed != null) {
      return (int) stream.feed.below(1L << bits);
    }
    return ownSeed ? super.next(bits) : stream.next() >>> (32 - bits);
  }

  /** Bounds that are wrong go the usual way, which throws, and so does a student's own subclass. */
  private boolean isFed(long from, long to) {
    return (
      Seeded.stream.feed != null &&
      from < to &&
      to - from > 0 &&
      to - from <= 1L << 32 &&
      getClass().getClassLoader() == SeededRandom.class.getClassLoader()
    );
  }
}
