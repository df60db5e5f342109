package grader.compiler;

import grader.wire.ThreadClock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Loads the classes that the hosts use, for class-archive.ts to record. Its one argument is
 * Sample.java.
 */
public final class TrainingRun {

  private TrainingRun() {}

  public static void main(String[] args) throws Exception {
    String right = Files.readString(Path.of(args[0]));
    String wrong = right.replace("steps.add(", "steps.append(");
    Javac javac = Javac.best();
    MemoryFiles files = new MemoryFiles();
    for (String text : List.of(right, wrong)) {
      List<MemoryFiles.Source> sources = List.of(new MemoryFiles.Source(0, "Sample", text));
      files.offer(sources, List.of());
      javac.compile(files, sources).forEach(error -> error.getMessage(Locale.ROOT));
    }
    ((Runnable) Class.forName("Sample").getConstructor().newInstance()).run();
    new ThreadClock().tick(Thread.currentThread());
    new LinkedBlockingQueue<>().poll();
  }
}
