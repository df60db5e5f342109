package grader.compiler;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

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

  final List<Compiled> compiled = new ArrayList<>();
  private final List<Source> sources;

  MemoryFiles(JavaFileManager api, List<Source> sources) {
    super(api);
    this.sources = sources;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<Kind> kinds, boolean recurse) throws IOException {
    Iterable<JavaFileObject> listed = super.list(location, packageName, kinds, recurse);
    if (location != StandardLocation.CLASS_PATH || !packageName.isEmpty()) {
      return listed;
    }
    List<JavaFileObject> all = new ArrayList<>(sources);
    listed.forEach(all::add);
    return all;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Source source ? source.className : super.inferBinaryName(location, file);
  }

  @Override
  public boolean isSameFile(FileObject a, FileObject b) {
    if (a instanceof Source first) {
      return b instanceof Source second && first.unit == second.unit;
    }
    return !(b instanceof Source) && super.isSameFile(a, b);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, Kind kind, FileObject sibling) {
    Compiled output = new Compiled(((Source) sibling).unit, className);
    compiled.add(output);
    return output;
  }
}
