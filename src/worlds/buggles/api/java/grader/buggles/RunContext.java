package grader.buggles;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** What Buggle and BuggleWorld share over one run. The guard keeps students out of this package. */
public final class RunContext {

  /** Where a program runs when a student starts it with no grader. */
  public static final RunContext UNGRADED = new RunContext(new Board(null), System::nanoTime);

  /** The driver sets this before it calls student code. */
  public static RunContext now = UNGRADED;

  /** Makes a BuggleException, which is in the students' package and so cannot be named here. */
  public static Function<String, RuntimeException> complaints;

  public final LongSupplier seeds;

  /** By world. */
  public final Map<Object, Board> boards = new IdentityHashMap<>();

  /** Parameters of a ParameterFrame that the assignment or the page sets, by name. */
  public final Map<String, String> givenParameters = new LinkedHashMap<>();

  /** What the program itself has put in its ParameterFrames, by name. */
  public final Map<String, String> parameters = new LinkedHashMap<>();

  public final Map<String, String> results = new LinkedHashMap<>();

  /** Where a new buggle goes. */
  public Board current;

  /** The board that the next world takes as its own. */
  public Board nextBoard;

  public long callsLeft = Long.MAX_VALUE;

  public RunContext(Board board, LongSupplier seeds) {
    current = board;
    this.seeds = seeds;
  }

  public void countCall() {
    if (--callsLeft < 0) {
      throw new Error("The program has run out of steps.");
    }
  }

  public Board boardFor(Object world) {
    Board board = nextBoard == null ? new Board(null) : nextBoard;
    nextBoard = null;
    boards.put(world, board);
    return board;
  }
}
