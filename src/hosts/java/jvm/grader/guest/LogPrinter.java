package grader.guest;

import java.util.logging.ConsoleHandler;
import java.util.logging.LogRecord;

/** A ConsoleHandler that prints no time, so that the output is the same on every run. */
public class LogPrinter extends ConsoleHandler {

  @Override
  public void publish(LogRecord entry) {
    if (isLoggable(entry)) {
      System.err.println(entry.getLevel() + ": " + getFormatter().formatMessage(entry));
    }
  }
}
