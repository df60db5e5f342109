package grader.guest;

import java.util.HashMap;
import java.util.Map;
import java.util.logging.Logger;

/** Marsaglia's xor128 ("Xorshift RNGs", 2003). It draws the same numbers as chance.ts. */
public final class Stream {

  /** The clock starts within some weeks after this day in 2009. */
  private static final long EARLIEST_MILLIS = 1_243_915_200_000L;

  /** How often it has been drawn from. */
  public int draws;

  /** How often student code has preferred a seed of its own to this stream. */
  public int seedings;

  /** How often student code has read a clock that counts milliseconds, or longer units. */
  public int clockReads;

  /** Null, unless the values that student code draws are being chosen. */
  Feed feed;

  final Map<String, Logger> loggers = new HashMap<>();

  long clockNanos;
  long lastSeed;

  /** Both count from the last time that a generator was given a seed. */
  boolean clockWasRead;

  boolean nanosWereRead;

  private int x;
  private int y;
  private int z;
  private int w;

  public Stream(int[] state) {
    x = state[0];
    y = state[1];
    z = state[2];
    w = state[3];
    clockNanos = (EARLIEST_MILLIS + Integer.toUnsignedLong(x)) * 1_000_000;
  }

  public int next() {
    int t = x ^ (x << 11);
    x = y;
    y = z;
    z = w;
    w ^= (w >>> 19) ^ t ^ (t >>> 8);
    draws++;
    return w;
  }

  public int below(int bound) {
    return (int) (((next() & 0xffffffffL) * bound) >>> 32);
  }

  public double fraction() {
    return (((long) (next() >>> 6) << 27) + (next() >>> 5)) * 0x1.0p-53;
  }
}
