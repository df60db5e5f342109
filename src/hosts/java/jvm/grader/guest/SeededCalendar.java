package grader.guest;

import java.util.GregorianCalendar;
import java.util.Locale;

/** A GregorianCalendar that reads the grader's clock. */
public class SeededCalendar extends GregorianCalendar {

  private static final long serialVersionUID = 1;

  public SeededCalendar() {
    this(Locale.getDefault());
  }

  public SeededCalendar(Locale locale) {
    super(locale);
    setTimeInMillis(SeededClock.currentTimeMillis());
  }

  public SeededCalendar(int year, int month, int day) {
    super(year, month, day);
  }

  public SeededCalendar(int year, int month, int day, int hour, int minute) {
    super(year, month, day, hour, minute);
  }

  public SeededCalendar(int year, int month, int day, int hour, int minute, int second) {
    super(year, month, day, hour, minute, second);
  }
}
