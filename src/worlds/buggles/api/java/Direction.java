import grader.buggles.Grid;
import java.awt.Point;

/** Clockwise, as in grid.ts. */
public enum Direction {
  NORTH,
  EAST,
  SOUTH,
  WEST;

  public Direction left() {
    return values()[(ordinal() + 3) & 3];
  }

  public Direction right() {
    return values()[(ordinal() + 1) & 3];
  }

  public Direction opposite() {
    return values()[ordinal() ^ 2];
  }

  /** One step this way. */
  public Location toLocation() {
    return new Location(Grid.DX[ordinal()], Grid.DY[ordinal()]);
  }

  /** A new point, n cells this way. It may be off the grid. */
  public Location translate(int n, Point from) {
    if (from == null) {
      throw new BuggleException("translate: the argument is null");
    }
    return new Location(from.x + n * Grid.DX[ordinal()], from.y + n * Grid.DY[ordinal()]);
  }
}
