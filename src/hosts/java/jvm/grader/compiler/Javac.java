package grader.compiler;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles through javac's public interface, which starts from nothing each time. */
class Javac {

  // Concatenation through invokedynamic would cost the runner a millisecond for each class.
  static final List<String> OPTIONS = List.of(
    "-proc:none",
    "-g",
    "-nowarn",
    "-Xlint:none",
    "-XDstringConcat=inline"
  );

  /** The quicker kind, where this JDK could build it. */
  static Javac best() {
    try {
      Class<?> kept = Class.forName("grader.compiler.KeptJavac");
      return (Javac) kept.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError absent) {
      return new Javac();
    }
  }

  /** Leaves the classes in {@code files}, and returns the errors. */
  List<Diagnostic<? extends JavaFileObject>> compile(
    MemoryFiles files,
    List<MemoryFiles.Source> wanted
  ) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    var task = ToolProvider.getSystemJavaCompiler().getTask(
      java.io.Writer.nullWriter(),
      files,
      diagnostics,
      OPTIONS,
      null,
      wanted
    );
    return run((JavacTask) task, diagnostics);
  }

  // Unlike call(), generate() lets javac's own failures out, so that none passes for an error in
  // the student's code.
  static List<Diagnostic<? extends JavaFileObject>> run(
    JavacTask task,
    DiagnosticCollector<JavaFileObject> diagnostics
  ) {
    try {
      task.parse();
      if (errorsIn(diagnostics).isEmpty()) {
        task.generate();
      }
      return errorsIn(diagnostics);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static List<Diagnostic<? extends JavaFileObject>> errorsIn(
    DiagnosticCollector<JavaFileObject> diagnostics
  ) {
    return diagnostics
      .getDiagnostics()
      .stream()
      .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
      .toList();
  }
}
