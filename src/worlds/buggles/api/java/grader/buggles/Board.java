package grader.buggles;

import grader.buggles.Log.Op;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** One world: the twin of board.ts, which replays its log to get the world that is graded. */
public final class Board {

  public Grid grid = new Grid(Grid.DEFAULT_SIDE, Grid.DEFAULT_SIDE);
  public boolean mayJump = true;

  private final List<BuggleState> everyBuggle = new ArrayList<>();
  private final Log log;
  private Grid start;
  private int[] startPose = {};
  private BuggleState graded;
  private int resetCount;

  /** Only the world that is graded has a log. */
  public Board(Log log) {
    this.log = log;
  }

  /** The pose is the x, y and heading of the next buggle, or is empty. */
  public void begin(Grid given, int[] pose) {
    start = given;
    startPose = pose;
    grid = given.copy();
    resetCount++;
    note(Op.BEGIN, Log.NOBODY, 0, 0);
  }

  public void call() {
    enter(graded);
    graded.brushDown = false;
    note(Op.CALL, Log.NOBODY, 0, 0);
  }

  public void note(Op op, int who, int a, int b) {
    if (log != null) {
      log.add(op.ordinal(), who, a, b);
    }
  }

  public RuntimeException complaint(String message, int who) {
    noteText(Op.COMPLAINT, who, message);
    return RunContext.complaints.apply(message);
  }

  public <T> T given(String method, T argument, int who) {
    if (argument == null) {
      throw complaint(method + ": the argument is null", who);
    }
    return argument;
  }

  public void requireCell(String method, int x, int y, int who) {
    if (!grid.contains(x, y)) {
      throw complaint(method + ": Location not in grid -- Location(x=" + x + ",y=" + y + ")", who);
    }
  }

  public void reset(int cols, int rows) {
    if (Math.min(cols, rows) < 1 || Math.max(cols, rows) > Grid.LONGEST_SIDE) {
      throw complaint(
        "setDimensions: each side must be from 1 to " + Grid.LONGEST_SIDE,
        Log.NOBODY
      );
    }
    boolean given = start != null && start.cols == cols && start.rows == rows;
    grid = given ? start.copy() : new Grid(cols, rows);
    resetCount++;
    note(Op.RESET, Log.NOBODY, cols, rows);
  }

  /** The side is north or east. */
  public void addWall(int x, int y, int side) {
    (side == Grid.NORTH ? grid.northWalls : grid.eastWalls).add(Grid.keyOf(x, y));
    note(Op.WALL, side, x, y);
  }

  public void setBagel(int x, int y, boolean present) {
    requireCell(present ? "addBagel" : "removeBagel", x, y, Log.NOBODY);
    if (present) {
      grid.bagels.add(Grid.keyOf(x, y));
    } else {
      grid.bagels.remove(Grid.keyOf(x, y));
    }
    note(Op.BAGEL, present ? 1 : 0, x, y);
  }

  public void mark(int x, int y, Color color) {
    requireCell("markTrail", x, y, Log.NOBODY);
    grid.colors.put(Grid.keyOf(x, y), color);
    note(Op.MARK, Grid.rgbOf(color), x, y);
  }

  public BuggleState addBuggle(int x, int y) {
    BuggleState buggle = new BuggleState();
    buggle.id = everyBuggle.size();
    buggle.x = x;
    buggle.y = y;
    buggle.resetCount = resetCount;
    if (startPose.length > 0 && graded == null) {
      graded = buggle;
      enter(buggle);
    }
    everyBuggle.add(buggle);
    note(Op.NEW_BUGGLE, buggle.id, x, y);
    return buggle;
  }

  public void use(BuggleState buggle) {
    if (buggle.resetCount != resetCount) {
      requireCell("Buggle", buggle.x, buggle.y, buggle.id);
      buggle.resetCount = resetCount;
    }
  }

  public boolean hasCompanion(BuggleState buggle) {
    for (BuggleState other : everyBuggle) {
      if (other != buggle && other.resetCount == resetCount && other.key() == buggle.key()) {
        return true;
      }
    }
    return false;
  }

  public void step(BuggleState buggle, boolean back) {
    int side = back ? buggle.heading ^ 2 : buggle.heading;
    if (grid.hasWall(buggle.x, buggle.y, side)) {
      throw complaint((back ? "BACKWARD" : "FORWARD") + ": Can't move through wall!", buggle.id);
    }
    if (buggle.brushDown) {
      grid.colors.put(buggle.key(), buggle.color);
    }
    buggle.x += Grid.DX[side];
    buggle.y += Grid.DY[side];
    note(Op.STEP, buggle.id, back ? 1 : 0, 0);
  }

  public void write(BuggleState buggle, String text) {
    grid.texts.put(buggle.key(), text);
    noteText(Op.WRITE, buggle.id, text);
  }

  private void noteText(Op op, int who, String text) {
    if (log != null) {
      log.add(op.ordinal(), who, log.indexOf(text), 0);
    }
  }

  private void enter(BuggleState buggle) {
    buggle.x = startPose[0];
    buggle.y = startPose[1];
    buggle.heading = startPose[2];
  }
}
