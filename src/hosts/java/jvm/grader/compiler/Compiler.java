package grader.compiler;

import com.sun.source.util.JavacTask;
import grader.wire.Channel;
import grader.wire.Reader;
import grader.wire.ThreadClock;
import grader.wire.Writer;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A javac that stays warm. It never runs student code. Its one argument is the API's folder. */
public final class Compiler {
  private static final int COMPILED = 0;
  private static final int GAVE_UP = 1;
  private static final long STACK_BYTES = 16 << 20;

  // Concatenation through invokedynamic would cost the runner a millisecond for each class.
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

  private record Job(Thread thread, int limitMillis) {}

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager api =
      javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
  private volatile Job job;

  public static void main(String[] args) throws IOException {
    Compiler compiler = new Compiler();
    compiler.api.setLocation(StandardLocation.CLASS_PATH, List.of(new File(args[0])));
    new Thread(compiler::watch, "watchdog").start();
    Channel.serve(STACK_BYTES, compiler::answer);
  }

  private Writer answer(Reader request) {
    job = new Job(Thread.currentThread(), request.integer());
    try {
      return compile(request);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
      if (failure instanceof VirtualMachineError
          || failure.getCause() instanceof VirtualMachineError) {
        return gaveUp();
      }
      throw failure;
    } catch (IOException failure) {
      throw new IllegalStateException(failure);
    } finally {
      job = null;
    }
  }

  private Writer compile(Reader request) throws IOException {
    List<MemoryFiles.Source> sources = new ArrayList<>();
    List<MemoryFiles.Source> wanted = new ArrayList<>();
    for (int unit = 0, units = request.integer(); unit < units; unit++) {
      boolean isWanted = request.flag();
      String text = request.text();
      for (int names = request.integer(); names > 0; names--) {
        sources.add(new MemoryFiles.Source(unit, request.text(), text));
      }
      if (isWanted) {
        wanted.add(sources.get(sources.size() - 1));
      }
    }

    MemoryFiles files = new MemoryFiles(api, sources);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    java.io.Writer unheard = java.io.Writer.nullWriter();
    // Unlike call(), generate() lets javac's own failures out, so that none passes for an error
    // in the student's code.
    JavacTask task = (JavacTask) javac.getTask(unheard, files, diagnostics, OPTIONS, null, wanted);
    task.parse();
    if (errorsIn(diagnostics).isEmpty()) {
      task.generate();
    }

    Writer reply = new Writer(8192).integer(Channel.ANSWERED).integer(COMPILED);
    List<Diagnostic<? extends JavaFileObject>> errors = errorsIn(diagnostics);
    reply.integer(errors.size());
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      reply.integer(error.getSource() instanceof MemoryFiles.Source source ? source.unit : -1);
      reply.integer((int) error.getPosition()).text(error.getMessage(Locale.ROOT));
    }
    reply.integer(files.compiled.size());
    for (MemoryFiles.Compiled output : files.compiled) {
      reply.integer(output.unit).text(output.className);
      reply.bytes(output.bytes.toByteArray(), output.bytes.size());
    }
    return reply;
  }

  private static List<Diagnostic<? extends JavaFileObject>> errorsIn(
      DiagnosticCollector<JavaFileObject> diagnostics) {
    List<Diagnostic<? extends JavaFileObject>> all = new ArrayList<>(diagnostics.getDiagnostics());
    all.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
    return all;
  }

  private static Writer gaveUp() {
    return new Writer(8).integer(Channel.LAST_WORDS).integer(GAVE_UP);
  }

  private void watch() {
    Writer giveUp = gaveUp();
    ThreadClock clock = new ThreadClock();
    Thread worker = Thread.currentThread();
    Job watched = null;
    long usedMillis = 0;
    long collectedBefore = 0;
    try {
      while (true) {
        long millis = clock.tick(worker);
        Job current = job;
        if (current != watched) {
          watched = current;
          worker = current == null ? worker : current.thread();
          usedMillis = 0;
          collectedBefore = clock.collectingMillis();
        } else if (current != null) {
          usedMillis += millis;
          long collecting = clock.collectingMillis() - collectedBefore;
          if (usedMillis > current.limitMillis() || collecting > current.limitMillis()) {
            Channel.sendLast(giveUp);
          }
        }
      }
    } catch (OutOfMemoryError full) {
      Channel.sendLast(giveUp);
    }
  }
}
