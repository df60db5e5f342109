package grader.guest;

/** Gives student code chosen values in the place of random ones, and records its next draw. */
public final class Feed {

  /** A draw that can go too many ways to try them all. */
  public static final int WIDE = -1;

  private static final int MAX_WAYS = 4096;

  /** How many ways the first draw after the chosen ones can go, or 0 if there was none. */
  public int ways;

  /** How many draws have been made since `load`. */
  public int draws;

  private final Stream stream;
  private double[] fractions = {};
  private int salt;
  private int explainedDraws;

  public Feed(Stream stream) {
    this.stream = stream;
    stream.feed = this;
  }

  /** Each fraction stands for one draw. Later draws get a `filler`, so that loops end. */
  public void load(double[] chosen, int salt) {
    fractions = chosen;
    this.salt = salt;
    draws = 0;
    ways = 0;
    explain();
  }

  /** Whether the code has read a random value that was not chosen, such as the time. */
  public boolean uncontrolledRandom() {
    return stream.draws + stream.clockReads != explainedDraws;
  }

  /** The time that the code has read went into a seed, and so decides nothing. */
  void explain() {
    explainedDraws = stream.draws + stream.clockReads;
  }

  double fraction() {
    return take(WIDE);
  }

  long below(long bound) {
    return (long) (take(bound <= MAX_WAYS ? (int) bound : WIDE) * bound);
  }

  private double take(int count) {
    if (draws < fractions.length) {
      return fractions[draws++];
    }
    ways = ways == 0 ? count : ways;
    return filler(salt, draws++);
  }

  /** A fraction that looks random, by the finaliser of MurmurHash3. fractions.ts has the same. */
  public static double filler(int salt, int index) {
    int bits = salt * 0x9e3779b9 + index + 1;
    bits = (bits ^ (bits >>> 16)) * 0x85ebca6b;
    bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
    return (Integer.toUnsignedLong(bits ^ (bits >>> 16)) + 0.5) * 0x1.0p-32;
  }
}
