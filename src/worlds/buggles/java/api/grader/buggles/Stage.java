package grader.buggles;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** What Buggle and BuggleWorld share over one run. The guard keeps students out of this package. */
public final class Stage {
  /** Where a program runs when a student starts it with no grader. */
  public static final Stage UNGRADED = new Stage(new Board(null), System::nanoTime);

  /** The driver sets this before it calls student code. */
  public static Stage now = UNGRADED;

  /** Makes a BuggleException, which is in the students' package and so cannot be named here. */
  public static Function<String, RuntimeException> complaints;

  public final LongSupplier seeds;

  /** By world. */
  public final Map<Object, Board> boards = new IdentityHashMap<>();

  /** Where a new buggle goes. */
  public Board current;

  /** The board that the next world takes as its own. */
  public Board vacant;

  public long callsLeft = Long.MAX_VALUE;

  public Stage(Board board, LongSupplier seeds) {
    current = board;
    this.seeds = seeds;
  }

  public void spend() {
    if (--callsLeft < 0) {
      throw new Error("The program has run out of steps.");
    }
  }

  public Board boardFor(Object world) {
    Board board = vacant == null ? new Board(null) : vacant;
    vacant = null;
    boards.put(world, board);
    return board;
  }
}
