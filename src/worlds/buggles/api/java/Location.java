import java.awt.Point;

/** The course's later name for a point. It extends Point so that code for either compiles. */
public class Location extends Point {

  private static final long serialVersionUID = 1;

  public Location(int x, int y) {
    super(x, y);
  }

  public Location(Point point) {
    super(point);
  }

  public Location add(Point other) {
    if (other == null) {
      throw new BuggleException("add: the argument is null");
    }
    return new Location(x + other.x, y + other.y);
  }

  public Point toPoint() {
    return new Point(x, y);
  }

  @Override
  public String toString() {
    return "Location(x=" + x + ",y=" + y + ")";
  }
}
