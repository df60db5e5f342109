package grader.guest;

/** Gives student code chosen values in the place of random ones, and records its next draw. */
public final class Feed {

  /** A draw that can go too many ways to try them all. */
  public static final int WIDE = -1;

  private static final int MAX_WAYS = 4096;

  /** How many ways the first draw after the chosen ones can go, or 0 if there was none. */
  public int wanted;

  public int draws;

  private final Stream stream;
  private double[] fractions = {};
  private int used;
  private int explainedDraws;

  public Feed(Stream stream) {
    this.stream = stream;
    stream.feed = this;
  }

  /** Each fraction stands for one draw. Later draws come from the stream, so that loops end. */
  public void load(double[] chosen) {
    fractions = chosen;
    used = 0;
    wanted = 0;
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

  private double take(int ways) {
    draws++;
    if (used < fractions.length) {
      return fractions[used++];
    }
    wanted = wanted == 0 ? ways : wanted;
    return stream.fraction();
  }
}
