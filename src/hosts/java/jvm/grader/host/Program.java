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

  // Two of the values of STATICS in statics.ts.
  private static final int NO_STATICS = 0;
  private static final int RESETTABLE = 1;

  private record ClassFile(byte[] bytes, int statics) {}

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
      classes.put(request.text(), new ClassFile(request.bytes(), request.integer()));
    }
    Loader kept = KEPT.remove(compilation);
    loader = kept != null && kept.hasNoStaticsBut(mainName) ? kept : new Loader();
  }

  /**
   * Ends its use, and leaves its classes loaded and compiled for the same submission's next request.
   * They are kept only if their statics can be cleared and no call has thrown, since an error can
   * leave a class half linked.
   */
  public void putAway() {
    if (hasThrown || !clearStatics()) {
      return;
    }
    KEPT.put(compilation, loader);
    if (KEPT.size() > MAX_KEPT) {
      KEPT.remove(KEPT.keySet().iterator().next());
    }
  }

  /** Forgets all static state. Where it can, the code stays loaded, and so stays compiled. */
  public void refresh() {
    if (!clearStatics()) {
      loader = new Loader();
    }
  }

  /**
   * False if the classes must be loaded again. Only the main class can be initialised again, because
   * it is always used first. The JVM initialises any other on its first use, which cannot be repeated.
   */
  private boolean clearStatics() {
    if (loader.withStatics.isEmpty()) {
      return true;
    }
    boolean isResettable = classes.get(mainName).statics() == RESETTABLE;
    if (hasThrown || !isResettable || !loader.hasNoStaticsBut(mainName)) {
      return false;
    }
    try {
      if (loader.statics == null) {
        loader.statics = new Statics(loader.loadClass(mainName));
      }
      loader.statics.clear();
    } catch (ReflectiveOperationException | LinkageError unreadable) {
      return false;
    }
    // Listing the members loads the classes that they name.
    return loader.hasNoStaticsBut(mainName);
  }

  public Class<?> mainClass() throws ReflectiveOperationException {
    return classNamed(mainName);
  }

  public Class<?> classNamed(String name) throws ReflectiveOperationException {
    if (loader.statics != null && name.equals(mainName)) {
      loader.statics.initialise();
    }
    return Class.forName(name, true, loader);
  }

  /**
   * Initialises the classes with static state that the main class could reach, and returns them.
   */
  public List<Class<?>> initialise() throws ReflectiveOperationException {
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
      if (file.statics() != NO_STATICS) {
        stateful.add(classNamed(reached.get(index)));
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

    /** The classes with static state that it has loaded. */
    final List<String> withStatics = new ArrayList<>();

    /** The main class's statics. Null until they are first cleared. */
    Statics statics;

    Loader() {
      super(Program.class.getClassLoader());
    }

    boolean hasNoStaticsBut(String className) {
      return withStatics.isEmpty() || withStatics.equals(List.of(className));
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
      if (file.statics() != NO_STATICS) {
        withStatics.add(name);
      }
      return defineClass(name, file.bytes(), 0, file.bytes().length, DOMAIN);
    }
  }
}
