import java.awt.Color;

/** The class that every species extends. */
public class Critter {

  // Students use ordinal() and values(), so the order of these constants is fixed.
  public enum Neighbor {
    WALL,
    EMPTY,
    SAME,
    OTHER,
  }

  public enum Action {
    HOP,
    LEFT,
    RIGHT,
    INFECT,
  }

  public enum Direction {
    NORTH,
    SOUTH,
    EAST,
    WEST,
  }

  public Action getMove(CritterInfo info) {
    return Action.LEFT;
  }

  public Color getColor() {
    return Color.BLACK;
  }

  @Override
  public String toString() {
    return "?";
  }

  @Override
  public final boolean equals(Object other) {
    return this == other;
  }
}
