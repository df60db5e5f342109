package grader.guest;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Replaces the JDK's clocks. As on a real machine, many calls in a row see the same millisecond,
 * and only the digits below that are as good as random. environment.ts has the same clock.
 */
public final class SeededClock extends Clock {

  /** How far the clock moves each time that it is read. */
  private static final int NANOS_A_READ = 16_000;

  private final ZoneId zone;

  private SeededClock(ZoneId zone) {
    this.zone = zone;
  }

  private static long read() {
    Stream stream = Seeded.stream;
    stream.clockWasRead = true;
    return (stream.clockNanos += NANOS_A_READ);
  }

  public static long currentTimeMillis() {
    Seeded.stream.clockReads++;
    return read() / 1_000_000;
  }

  public static long nanoTime() {
    Seeded.stream.nanosWereRead = true;
    return (read() % (1L << 52)) + Seeded.stream.below(NANOS_A_READ);
  }

  /** Code mostly wants its seconds or milliseconds, so it counts as a read and not as a draw. */
  @Override
  public Instant instant() {
    Stream stream = Seeded.stream;
    stream.nanosWereRead = true;
    stream.clockReads++;
    long nanos = read() + stream.below(NANOS_A_READ);
    stream.draws--;
    return Instant.ofEpochSecond(0, nanos);
  }

  @Override
  public long millis() {
    return currentTimeMillis();
  }

  @Override
  public ZoneId getZone() {
    return zone;
  }

  @Override
  public Clock withZone(ZoneId other) {
    return system(other);
  }

  public static Clock system(ZoneId zone) {
    return new SeededClock(zone);
  }

  public static Clock system() {
    return system(ZoneOffset.UTC);
  }

  public static Clock tickMillis(ZoneId zone) {
    return tick(system(zone), Duration.ofMillis(1));
  }

  public static Clock tickSeconds(ZoneId zone) {
    return tick(system(zone), Duration.ofSeconds(1));
  }

  public static Clock tickMinutes(ZoneId zone) {
    return tick(system(zone), Duration.ofMinutes(1));
  }

  public static InstantSource source() {
    return system();
  }

  public static OffsetTime nowOffsetTime() {
    return OffsetTime.now(system());
  }

  public static Instant nowInstant() {
    return Instant.now(system());
  }

  public static ZonedDateTime nowZonedDateTime() {
    return ZonedDateTime.now(system());
  }

  public static ZonedDateTime nowZonedDateTime(ZoneId zone) {
    return ZonedDateTime.now(system(zone));
  }

  public static OffsetDateTime nowOffsetDateTime() {
    return OffsetDateTime.now(system());
  }

  public static OffsetDateTime nowOffsetDateTime(ZoneId zone) {
    return OffsetDateTime.now(system(zone));
  }

  public static LocalDateTime nowLocalDateTime() {
    return LocalDateTime.now(system());
  }

  public static LocalDateTime nowLocalDateTime(ZoneId zone) {
    return LocalDateTime.now(system(zone));
  }

  public static LocalDate nowLocalDate() {
    return LocalDate.now(system());
  }

  public static LocalDate nowLocalDate(ZoneId zone) {
    return LocalDate.now(system(zone));
  }

  public static LocalTime nowLocalTime() {
    return LocalTime.now(system());
  }

  public static LocalTime nowLocalTime(ZoneId zone) {
    return LocalTime.now(system(zone));
  }

  public static Year nowYear() {
    return Year.now(system());
  }

  public static YearMonth nowYearMonth() {
    return YearMonth.now(system());
  }

  public static MonthDay nowMonthDay() {
    return MonthDay.now(system());
  }

  public static Calendar calendar(TimeZone zone, Locale locale) {
    Calendar.Builder builder = new Calendar.Builder().setTimeZone(zone).setLocale(locale);
    return builder.setInstant(currentTimeMillis()).build();
  }

  public static Calendar calendar(TimeZone zone) {
    return calendar(zone, Locale.getDefault());
  }

  public static Calendar calendar(Locale locale) {
    return calendar(TimeZone.getDefault(), locale);
  }

  public static Calendar calendar() {
    return calendar(Locale.getDefault());
  }
}
