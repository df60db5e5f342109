import grader.buggles.Board;
import grader.buggles.Grid;
import grader.buggles.Log;
import grader.buggles.RunContext;
import java.awt.Color;
import java.awt.Point;

/** A grid for buggles. A program extends it, and overrides run. */
public class BuggleWorld {

  static {
    RunContext.complaints = BuggleException::new;
  }

  public int cols;
  public int rows;

  private final Board board = RunContext.now.boardFor(this);
  private boolean laidOut;
  private String chosenSize = "";

  public BuggleWorld() {
    cols = board.grid.cols;
    rows = board.grid.rows;
  }

  /** Makes the world current, and calls its setup, reset and run. No window opens. */
  public static void runAsApplication(BuggleWorld world, String title) {
    RunContext.now.current = RunContext.now.current
      .given("runAsApplication", world, Log.NOBODY)
      .board;
    world.laidOut = false;
    world.board.note(Log.Op.PHASE, Log.NOBODY, Log.SETUP_BEGINS, 0);
    world.setup();
    world.reset();
    world.laidOut = true;
    world.board.note(Log.Op.PHASE, Log.NOBODY, Log.RUN_BEGINS, 0);
    world.run();
    world.board.note(Log.Op.PHASE, Log.NOBODY, Log.RUN_ENDS, 0);
    if (RunContext.now == RunContext.UNGRADED) {
      System.out.println("Finished. To see it, run: critter-grader watch");
    }
  }

  public void setup() {}

  public void run() {}

  public void reset() {
    use().reset(cols, rows);
    laidOut = true;
  }

  public void setDimensions(int newCols, int newRows) {
    use();
    String size = newCols + "x" + newRows;
    if (!laidOut) {
      board.reset(newCols, newRows);
      cols = newCols;
      rows = newRows;
      chosenSize = size;
    } else if (!size.equals(chosenSize)) {
      // The same size is let through, as a reset that sets it may be called a second time.
      throw board.complaint(
        "setDimensions: call it in setup(), or before super.reset()",
        Log.NOBODY
      );
    }
  }

  /** East of the cell (x, y + 1). */
  public void addVerticalWall(int x, int y) {
    requireWall("addVerticalWall", x, y, 0, 1).addWall(x, y + 1, Grid.EAST);
  }

  /** North of the cell (x + 1, y). */
  public void addHorizontalWall(int x, int y) {
    requireWall("addHorizontalWall", x, y, 1, 0).addWall(x + 1, y, Grid.NORTH);
  }

  public boolean isVerticalWallAt(int x, int y) {
    return requireWall("isVerticalWallAt", x, y, 0, 1).grid.hasWall(x, y + 1, Grid.EAST) || x == 0;
  }

  public boolean isHorizontalWallAt(int x, int y) {
    requireWall("isHorizontalWallAt", x, y, 1, 0);
    return y == 0 || board.grid.hasWall(x + 1, y, Grid.NORTH);
  }

  public void addBagel(int x, int y) {
    use().setBagel(x, y, true);
  }

  public void addBagel(Point at) {
    board.setBagel(use().given("addBagel", at, Log.NOBODY).x, at.y, true);
  }

  public void removeBagel(int x, int y) {
    use().setBagel(x, y, false);
  }

  public void removeBagel(Point at) {
    board.setBagel(use().given("removeBagel", at, Log.NOBODY).x, at.y, false);
  }

  public boolean isBagelAt(Point at) {
    board.requireCell("isBagelAt", use().given("isBagelAt", at, Log.NOBODY).x, at.y, Log.NOBODY);
    return board.grid.bagels.contains(Grid.keyOf(at.x, at.y));
  }

  /** Paints a cell. */
  public void markTrail(Point at, Color color) {
    use().given("markTrail", at, Log.NOBODY);
    board.mark(at.x, at.y, board.given("markTrail", color, Log.NOBODY));
  }

  private Board use() {
    RunContext.now.countCall();
    return board;
  }

  /** A wall runs from the corner (x, y) to the corner (x + dx, y + dy). */
  private Board requireWall(String method, int x, int y, int dx, int dy) {
    Grid grid = use().grid;
    if (x < 0 || y < 0 || x > grid.cols - dx || y > grid.rows - dy) {
      throw board.complaint(method + ": no wall can be at (" + x + ", " + y + ")", Log.NOBODY);
    }
    return board;
  }
}
