package grader.guest;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Stands in for the JDK's static sources of chance and time. See retargets.ts. */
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

  /** The clock jumps by a random amount, so that whatever is made from it varies like chance. */
  public static long currentTimeMillis() {
    stream.clockWasRead = true;
    return (stream.clockMillis += 1 + stream.below(1 << 16));
  }

  public static long nanoTime() {
    return (currentTimeMillis() % (1L << 42)) * 1_000_000 + stream.below(1_000_000);
  }

  /** A real collection on every move would make right code too slow. */
  public static void gc() {}

  public static Instant instant() {
    return Instant.ofEpochMilli(currentTimeMillis()).plusNanos(stream.below(1_000_000));
  }

  public static ZonedDateTime zonedDateTime() {
    return instant().atZone(ZoneOffset.UTC);
  }

  public static LocalDateTime localDateTime() {
    return zonedDateTime().toLocalDateTime();
  }

  public static LocalDate localDate() {
    return zonedDateTime().toLocalDate();
  }

  public static LocalTime localTime() {
    return zonedDateTime().toLocalTime();
  }

  public static ZonedDateTime zonedDateTime(ZoneId zone) {
    return instant().atZone(zone);
  }

  public static LocalDateTime localDateTime(ZoneId zone) {
    return zonedDateTime(zone).toLocalDateTime();
  }

  public static LocalDate localDate(ZoneId zone) {
    return zonedDateTime(zone).toLocalDate();
  }

  public static LocalTime localTime(ZoneId zone) {
    return zonedDateTime(zone).toLocalTime();
  }

  public static Calendar calendar(Locale locale) {
    return new Calendar.Builder().setLocale(locale).setInstant(currentTimeMillis()).build();
  }

  public static Calendar calendar() {
    return new Calendar.Builder().setInstant(currentTimeMillis()).build();
  }
}
