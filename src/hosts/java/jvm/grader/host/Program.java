package grader.host;

import grader.wire.Reader;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One student's guarded classes, in a class loader that nobody else's code shares. */
public final class Program {

  private record ClassFile(byte[] bytes, boolean hasStaticState) {}

  private static final int MAX_KEPT = 32;

  /** The JVM files domains by identity hash, which is the same for all, so many would be slow. */
  private static final ProtectionDomain DOMAIN = new ProtectionDomain(null, null);

  /** By compilation, oldest first. A loader that is in use is not here. */
  private static final Map<String, Loader> KEPT = new LinkedHashMap<>();

  private final String compilation;
  private final String mainName;
  private final Map<String, ClassFile> classes = new HashMap<>();
  private Loader loader;
  private boolean hasThrown;

  public Program(Reader request) {
    compilation = request.text();
    mainName = request.text();
    for (int count = request.integer(); count > 0; count--) {
      classes.put(request.text(), new ClassFile(request.bytes(), request.flag()));
    }
    Loader kept = KEPT.remove(compilation);
    loader = kept == null ? new Loader() : kept;
  }

  /**
   * Ends its use, and leaves its classes loaded and compiled for the same submission's next
   * request.
   * That happens only where no trace of this one can remain: static state would be one, and so
   * would
   * a class that an error has left half linked.
   */
  public void putAway() {
    if (loader.hasStaticState || hasThrown) {
      return;
    }
    KEPT.put(compilation, loader);
    if (KEPT.size() > MAX_KEPT) {
      KEPT.remove(KEPT.keySet().iterator().next());
    }
  }

  /** Forgets all static state. Code that has none stays loaded, and so stays compiled. */
  public void refresh() {
    if (loader.hasStaticState) {
      loader = new Loader();
    }
  }

  public Class<?> mainClass() throws ClassNotFoundException {
    return classNamed(mainName);
  }

  public Class<?> classNamed(String name) throws ClassNotFoundException {
    return Class.forName(name, true, loader);
  }

  /**
   * Initialises the classes with static state that the main class could reach, and returns them.
   */
  public List<Class<?>> initialise() throws ClassNotFoundException {
    List<Class<?>> stateful = new ArrayList<>();
    List<String> reached = new ArrayList<>(List.of(mainName));
    for (int index = 0; index < reached.size(); index++) {
      ClassFile file = classes.get(reached.get(index));
      String text = new String(file.bytes(), StandardCharsets.ISO_8859_1);
      for (String name : classes.keySet()) {
        if (!reached.contains(name) && (text.contains(name) || !isAscii(name))) {
          reached.add(name);
        }
      }
      if (file.hasStaticState()) {
        stateful.add(Class.forName(reached.get(index), true, loader));
      }
    }
    return stateful;
  }

  /** A class file spells any other name in a way of its own. */
  private static boolean isAscii(String name) {
    return name.getBytes(StandardCharsets.UTF_8).length == name.length();
  }

  void threw() {
    hasThrown = true;
  }

  public boolean declares(String className) {
    return classes.containsKey(className);
  }

  private final class Loader extends ClassLoader {

    boolean hasStaticState;

    Loader() {
      super(Program.class.getClassLoader());
    }

    // The student's classes come first, so that one may share a name with a class of the driver.
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      ClassFile file = classes.get(name);
      if (file == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      hasStaticState |= file.hasStaticState();
      return defineClass(name, file.bytes(), 0, file.bytes().length, DOMAIN);
    }
  }
}
