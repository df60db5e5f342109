package grader.buggles;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** One world: the twin of board.ts, which plays its log again and has the last word. */
public final class Board {
  public Grid grid = new Grid(Grid.DEFAULT_SIDE, Grid.DEFAULT_SIDE);
  public boolean mayJump = true;

  private final List<Body> bodies = new ArrayList<>();
  private final Log log;
  private Grid start;
  private int[] entrance = {};
  private Body subject;
  private int era;

  /** Only the world that is graded has a log. */
  public Board(Log log) {
    this.log = log;
  }

  /** The entrance is the x, y and heading of the next buggle, or is empty. */
  public void begin(Grid given, int[] pose) {
    start = given;
    entrance = pose;
    grid = given.copy();
    era++;
    note(Log.BEGIN, Log.NOBODY, 0, 0);
  }

  public void call() {
    enter(subject);
    subject.brushDown = false;
    note(Log.CALL, Log.NOBODY, 0, 0);
  }

  public void note(int op, int who, int a, int b) {
    if (log != null) {
      log.add(op, who, a, b);
    }
  }

  public RuntimeException complaint(String message, int who) {
    noteText(Log.COMPLAINT, who, message);
    return Stage.complaints.apply(message);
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
      throw complaint("setDimensions: each side must be from 1 to " + Grid.LONGEST_SIDE, Log.NOBODY);
    }
    boolean given = start != null && start.cols == cols && start.rows == rows;
    grid = given ? start.copy() : new Grid(cols, rows);
    era++;
    note(Log.RESET, Log.NOBODY, cols, rows);
  }

  /** The side is north or east. */
  public void addWall(int x, int y, int side) {
    (side == Grid.NORTH ? grid.northWalls : grid.eastWalls).add(Grid.keyOf(x, y));
    note(Log.WALL, side, x, y);
  }

  public void setBagel(int x, int y, boolean present) {
    requireCell(present ? "addBagel" : "removeBagel", x, y, Log.NOBODY);
    if (present) {
      grid.bagels.add(Grid.keyOf(x, y));
    } else {
      grid.bagels.remove(Grid.keyOf(x, y));
    }
    note(Log.BAGEL, present ? 1 : 0, x, y);
  }

  public void mark(int x, int y, Color color) {
    requireCell("markTrail", x, y, Log.NOBODY);
    grid.colors.put(Grid.keyOf(x, y), color);
    note(Log.MARK, Grid.rgbOf(color), x, y);
  }

  public Body bear(int x, int y) {
    Body body = new Body();
    body.id = bodies.size();
    body.x = x;
    body.y = y;
    body.era = era;
    if (entrance.length > 0 && subject == null) {
      subject = body;
      enter(body);
    }
    bodies.add(body);
    note(Log.BORN, body.id, x, y);
    return body;
  }

  public void use(Body body) {
    if (body.era != era) {
      requireCell("Buggle", body.x, body.y, body.id);
      body.era = era;
    }
  }

  public boolean hasCompanion(Body body) {
    for (Body other : bodies) {
      if (other != body && other.era == era && other.key() == body.key()) {
        return true;
      }
    }
    return false;
  }

  public void step(Body body, boolean back) {
    int side = back ? body.heading ^ 2 : body.heading;
    if (grid.hasWall(body.x, body.y, side)) {
      throw complaint((back ? "BACKWARD" : "FORWARD") + ": Can't move through wall!", body.id);
    }
    if (body.brushDown) {
      grid.colors.put(body.key(), body.color);
    }
    body.x += Grid.DX[side];
    body.y += Grid.DY[side];
    note(Log.STEP, body.id, back ? 1 : 0, 0);
  }

  public void write(Body body, String text) {
    grid.texts.put(body.key(), text);
    noteText(Log.WRITE, body.id, text);
  }

  private void noteText(int op, int who, String text) {
    if (log != null) {
      log.add(op, who, log.indexOf(text), 0);
    }
  }

  private void enter(Body body) {
    body.x = entrance[0];
    body.y = entrance[1];
    body.heading = entrance[2];
  }
}
