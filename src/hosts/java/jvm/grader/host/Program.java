package grader.host;

import grader.wire.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One student's guarded classes, in a class loader that nobody else's code shares. */
public final class Program {
  private record ClassFile(byte[] bytes, boolean hasStaticState) {}

  private final String mainName;
  private final Map<String, ClassFile> classes = new HashMap<>();
  private Loader loader = new Loader();

  public Program(Reader request) {
    mainName = request.text();
    for (int count = request.integer(); count > 0; count--) {
      classes.put(request.text(), new ClassFile(request.bytes(), request.flag()));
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
      return defineClass(name, file.bytes(), 0, file.bytes().length);
    }
  }
}
