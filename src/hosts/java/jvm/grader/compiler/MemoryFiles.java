package grader.compiler;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Offers a submission's sources beside the API, so that javac reads only those it needs. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {

  /** One unit of source, under the name of one of the classes that it declares. */
  static final class Source extends SimpleJavaFileObject {

    final int unit;
    final String className;
    private final String text;

    Source(int unit, String className, String text) {
      super(URI.create("memory:///" + unit + ".java"), Kind.SOURCE);
      this.unit = unit;
      this.className = className;
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    // A class is found by its declaration, whatever its file is called.
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }

  /** One class of the API. */
  static final class Provided extends SimpleJavaFileObject {

    final String className;
    private final byte[] bytes;

    Provided(String className, byte[] bytes) {
      super(URI.create("memory:///" + className + ".class"), Kind.CLASS);
      this.className = className;
      this.bytes = bytes;
    }

    String packageName() {
      return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(bytes);
    }
  }

  static final class Compiled extends SimpleJavaFileObject {

    final int unit;
    final String className;
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Compiled(int unit, String className) {
      super(URI.create("memory:///" + unit + ".class"), Kind.CLASS);
      this.unit = unit;
      this.className = className;
    }

    @Override
    public OutputStream openOutputStream() {
      return bytes;
    }
  }

  /** Javac would search the class path and the JDK for its plug-ins, before each compilation. */
  private static final ClassLoader NO_PLUGINS = new ClassLoader(null) {
    @Override
    public Enumeration<URL> getResources(String name) {
      return Collections.emptyEnumeration();
    }
  };

  final List<Compiled> compiled = new ArrayList<>();

  /** Each compile error takes a new javac, which would list the JDK's packages again. */
  private final Map<List<Object>, Iterable<JavaFileObject>> listings = new HashMap<>();

  private List<Source> sources = List.of();
  private List<Provided> api = List.of();

  MemoryFiles() {
    super(
      ToolProvider.getSystemJavaCompiler().getStandardFileManager(
        null,
        Locale.ROOT,
        StandardCharsets.UTF_8
      )
    );
  }

  /** Puts one submission in the place of the last. */
  void offer(List<Source> sources, List<Provided> api) {
    this.sources = sources;
    this.api = api;
    compiled.clear();
  }

  @Override
  public Iterable<JavaFileObject> list(
    Location location,
    String packageName,
    Set<Kind> kinds,
    boolean recurse
  ) throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      List<Object> key = List.of(location, packageName, Set.copyOf(kinds), recurse);
      if (!listings.containsKey(key)) {
        listings.put(key, super.list(location, packageName, kinds, recurse));
      }
      return listings.get(key);
    }
    List<JavaFileObject> all = new ArrayList<>(packageName.isEmpty() ? sources : List.of());
    for (Provided provided : api) {
      if (provided.packageName().equals(packageName)) {
        all.add(provided);
      }
    }
    return all;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    if (file instanceof Provided provided) {
      return provided.className;
    }
    return file instanceof Source source ? source.className : super.inferBinaryName(location, file);
  }

  @Override
  public boolean isSameFile(FileObject a, FileObject b) {
    if (a instanceof Source first) {
      return b instanceof Source second && first.unit == second.unit;
    }
    boolean inMemory = a instanceof SimpleJavaFileObject || b instanceof SimpleJavaFileObject;
    return inMemory ? a == b : super.isSameFile(a, b);
  }

  @Override
  public ClassLoader getClassLoader(Location location) {
    return NO_PLUGINS;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
    Location location,
    String className,
    Kind kind,
    FileObject sibling
  ) {
    Compiled output = new Compiled(((Source) sibling).unit, className);
    compiled.add(output);
    return output;
  }
}
