package grader.compiler;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.tools.javac.api.BasicJavacTask;
import com.sun.tools.javac.api.JavacTaskPool;
import com.sun.tools.javac.code.ClassFinder;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.PackageSymbol;
import com.sun.tools.javac.code.Symtab;
import com.sun.tools.javac.util.Context;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Keeps what javac has read of the JDK from one compilation to the next, as JShell does, since
 * reading it is most of the work. It forgets the student's classes and the API's each time. A used
 * javac is trusted only when it finds no error, so no error can be caused by an earlier submission.
 */
final class KeptJavac extends Javac implements TaskListener {

  /** Javac never forgets a name that it has seen. */
  private static final int MAX_USES = 500;

  private JavacTaskPool pool;
  private int uses;
  private Context context;
  private boolean metPackage;

  @Override
  List<Diagnostic<? extends JavaFileObject>> compile(
    MemoryFiles files,
    List<MemoryFiles.Source> wanted
  ) {
    if (pool != null) {
      try {
        if (attempt(files, wanted).isEmpty() && !metPackage) {
          return List.of();
        }
      } catch (RuntimeException | AssertionError | LinkageError failure) {
        if (failure.getCause() instanceof VirtualMachineError) {
          throw failure;
        }
      }
      files.compiled.clear();
    }
    pool = new JavacTaskPool(1);
    uses = 0;
    return attempt(files, wanted);
  }

  private List<Diagnostic<? extends JavaFileObject>> attempt(
    MemoryFiles files,
    List<MemoryFiles.Source> wanted
  ) {
    JavacTaskPool used = pool;
    pool = null;
    metPackage = false;
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    var errors = used.getTask(
      java.io.Writer.nullWriter(),
      files,
      diagnostics,
      OPTIONS,
      null,
      wanted,
      task -> run(followed(task), diagnostics)
    );
    if (errors.isEmpty() && !metPackage && ++uses < MAX_USES) {
      forgetClassPath();
      pool = used;
    }
    return errors;
  }

  private JavacTask followed(JavacTask task) {
    context = ((BasicJavacTask) task).getContext();
    task.addTaskListener(this);
    return task;
  }

  // Package lines are removed, but Unicode escapes can hide one, and javac would remember it.
  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.PARSE) {
      metPackage |= event.getCompilationUnit().getPackageName() != null;
    }
  }

  private void forgetClassPath() {
    Symtab symbols = Symtab.instance(context);
    List<ClassSymbol> known = new ArrayList<>();
    for (ClassSymbol symbol : symbols.getAllClasses()) {
      if (symbol.packge().modle == symbols.unnamedModule) {
        known.add(symbol);
      }
    }
    for (ClassSymbol symbol : known) {
      symbols.removeClass(symbols.unnamedModule, symbol.flatname);
      unlist(symbol.packge());
    }
    unlist(symbols.unnamedModule.unnamedPackage);
  }

  private void unlist(PackageSymbol listed) {
    listed.members_field = null;
    listed.completer = ClassFinder.instance(context).getCompleter();
  }
}
