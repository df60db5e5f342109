package grader.compiler;

import java.util.List;

/** Compiles three classes in turn, and prints how many of them one kept javac compiled. */
public final class Probe {

  public static void main(String[] args) throws ReflectiveOperationException {
    Javac javac = Javac.best();
    MemoryFiles files = new MemoryFiles();
    for (int size = 0; size < 3; size++) {
      var lion = new MemoryFiles.Source(0, "Lion", "class Lion { int size = " + size + "; }");
      files.offer(List.of(lion), List.of());
      javac.compile(files, List.of(lion));
    }
    var uses = javac.getClass().getDeclaredField("uses");
    uses.setAccessible(true);
    System.out.print(javac.getClass().getSimpleName() + " " + uses.get(javac));
  }
}
