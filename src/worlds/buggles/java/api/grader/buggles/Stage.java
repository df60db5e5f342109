package grader.buggles;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** What Buggle and BuggleWorld share over one run. The guard keeps students out of this package. */
public final class Stage {
  /** The driver sets this before it calls student code. */
  public static Stage now;

  public final LongSupplier seeds;

  /** By world. */
  public final Map<Object, Board> boards = new IdentityHashMap<>();

  /** Where a new buggle goes. */
  public Board current;

  /** The board that the next world takes as its own. */
  public Board vacant;

  public long callsLeft;

  /** BuggleException is in the students' package, which no other can name. */
  final Function<String, RuntimeException> complaints;

  public Stage(Board board, LongSupplier seeds, Function<String, RuntimeException> complaints) {
    current = board;
    this.seeds = seeds;
    this.complaints = complaints;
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
