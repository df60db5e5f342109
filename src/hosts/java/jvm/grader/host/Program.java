package grader.host;

import grader.wire.Reader;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One student's guarded classes, in a class loader that nobody else's code shares. */
public final class Program {
  private record ClassFile(byte[] bytes, boolean hasStaticState) {}

  private static final int MOST_KEPT = 32;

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
   * Ends its use, and leaves its classes loaded and compiled for the same submission's next request.
   * That happens only where no trace of this one can remain: static state would be one, and so would
   * a class that an error has left half linked.
   */
  public void putAway() {
    if (loader.hasStaticState || hasThrown) {
      return;
    }
    KEPT.put(compilation, loader);
    if (KEPT.size() > MOST_KEPT) {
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
    return Class.forName(mainName, true, loader);
  }

  /** Runs the static initialisers of all classes that have static state, and returns those. */
  public List<Class<?>> initialise() throws ClassNotFoundException {
    List<Class<?>> stateful = new ArrayList<>();
    mainClass();
    for (Map.Entry<String, ClassFile> entry : classes.entrySet()) {
      if (entry.getValue().hasStaticState()) {
        stateful.add(Class.forName(entry.getKey(), true, loader));
      }
    }
    return stateful;
  }

  void threw() {
    hasThrown = true;
  }

  boolean declares(String className) {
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
