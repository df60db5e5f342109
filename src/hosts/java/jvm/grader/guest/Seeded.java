package grader.guest;

import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Stands in for the JDK's static sources of random numbers. See retargets.ts. */
public final class Seeded {

  /** The driver sets this before it calls student code. */
  public static Stream stream;

  private Seeded() {}

  public static double random() {
    return stream.feed == null ? stream.fraction() : stream.feed.fraction();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, new SeededRandom());
  }

  public static RandomGenerator generator() {
    return new SeededRandom();
  }

  public static RandomGenerator generator(String algorithm) {
    return generator();
  }

  public static UUID randomUUID() {
    return new UUID(generator().nextLong(), generator().nextLong());
  }
}
