package grader.guest;

import java.util.ResourceBundle;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Replaces the JDK's ways to get a logger. The JDK keeps its loggers for the whole JVM, so one
 * student's handlers would run in another's code. These belong to one stream.
 */
public final class Loggers {

  private Loggers() {}

  public static Logger getLogger(String name) {
    Logger logger = Seeded.stream.loggers.get(name);
    if (logger == null) {
      logger = new Logger(name, null) {};
      if (name.isEmpty()) {
        logger.setLevel(Level.INFO);
        logger.addHandler(new LogPrinter());
      } else {
        logger.setParent(getLogger(name.substring(0, Math.max(0, name.lastIndexOf('.')))));
      }
      Seeded.stream.loggers.put(name, logger);
    }
    return logger;
  }

  public static Logger getGlobal() {
    return getLogger(Logger.GLOBAL_LOGGER_NAME);
  }

  public static System.Logger systemLogger(String name) {
    return new SystemLogger(getLogger(name));
  }

  private record SystemLogger(Logger logger) implements System.Logger {
    private static java.util.logging.Level levelOf(Level level) {
      return java.util.logging.Level.parse(Integer.toString(level.getSeverity()));
    }

    @Override
    public String getName() {
      return logger.getName();
    }

    @Override
    public boolean isLoggable(Level level) {
      return logger.isLoggable(levelOf(level));
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
      logger.log(levelOf(level), message, thrown);
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String format, Object... values) {
      logger.log(levelOf(level), format, values);
    }
  }
}
