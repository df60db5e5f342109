package grader.guest;

import java.util.Map;
import java.util.Spliterator;
import java.util.stream.StreamSupport;

/** Replaces the JDK's questions about the machine, with answers that are the same on every one. */
public final class Environment {

  private static final Map<String, String> PROPERTIES = Map.ofEntries(
    Map.entry("line.separator", System.lineSeparator()),
    Map.entry("file.separator", "/"),
    Map.entry("path.separator", ":"),
    Map.entry("file.encoding", "UTF-8"),
    Map.entry("java.version", "17"),
    Map.entry("java.io.tmpdir", "/tmp"),
    Map.entry("os.name", "Linux"),
    Map.entry("user.name", "student"),
    Map.entry("user.home", "/"),
    Map.entry("user.dir", "/"),
    Map.entry("user.language", "en")
  );

  private Environment() {}

  public static String getProperty(String key) {
    return PROPERTIES.get(key);
  }

  public static String getProperty(String key, String otherwise) {
    return PROPERTIES.getOrDefault(key, otherwise);
  }

  public static String getenv(String name) {
    return null;
  }

  public static Map<String, String> getenv() {
    return Map.of();
  }

  /** A real collection on every move would make right code too slow. */
  public static void gc() {}

  /** For invokeLater and invokeAndWait: there is no event thread. */
  public static void runNow(Runnable work) {
    work.run();
  }

  /** There is only one thread. */
  public static <T> java.util.stream.Stream<T> stream(Spliterator<T> items, boolean parallel) {
    return StreamSupport.stream(items, false);
  }
}
