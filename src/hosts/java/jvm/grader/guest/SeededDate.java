package grader.guest;

import java.util.Date;

/** A Date that reads the grader's clock. */
public class SeededDate extends Date {

  private static final long serialVersionUID = 1;

  public SeededDate() {
    super(SeededClock.currentTimeMillis());
  }

  public SeededDate(long millis) {
    super(millis);
  }

  @SuppressWarnings("deprecation")
  public SeededDate(int year, int month, int day) {
    super(year, month, day);
  }
}
