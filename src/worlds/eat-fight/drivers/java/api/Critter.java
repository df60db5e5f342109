import java.awt.Color;

/** The class that every species extends. */
public abstract class Critter {

  // Students use ordinal() and values(), so the order of these constants is fixed.
  public enum Direction {
    NORTH,
    SOUTH,
    EAST,
    WEST,
    CENTER,
  }

  public enum Attack {
    ROAR,
    POUNCE,
    SCRATCH,
    FORFEIT,
  }

  // These two belong to the simulator. Do not use them.
  simulator.Senses simulatorSenses = new simulator.Senses();
  int simulatorLife;

  private boolean alive = true;
  private boolean awake = true;

  /** Whether to eat the food that it stands on. */
  public boolean eat() {
    return false;
  }

  /** The opponent is the other critter's text. */
  public Attack fight(String opponent) {
    return Attack.FORFEIT;
  }

  public Direction getMove() {
    return Direction.CENTER;
  }

  public Color getColor() {
    return Color.BLACK;
  }

  @Override
  public String toString() {
    return "?";
  }

  // The simulator calls these to say what has happened.

  public void win() {}

  public void lose() {}

  public void sleep() {}

  public void wakeup() {}

  public void mate() {}

  public void mateEnd() {}

  public void reset() {}

  public final int getX() {
    return simulatorSenses.x();
  }

  public final int getY() {
    return simulatorSenses.y();
  }

  public final int getWidth() {
    return simulatorSenses.width;
  }

  public final int getHeight() {
    return simulatorSenses.height;
  }

  /** A critter's text, "." for food, or " " for an empty square. */
  public final String getNeighbor(Direction direction) {
    return simulatorSenses.neighbor(direction.ordinal());
  }

  public final boolean isAlive() {
    return alive;
  }

  public final boolean isAwake() {
    return awake;
  }

  // These change what the getters say, and never the world. Use them in tests.

  public final void setX(int x) {
    simulatorSenses.x = x;
  }

  public final void setY(int y) {
    simulatorSenses.y = y;
  }

  public final void setWidth(int width) {
    simulatorSenses.width = width;
  }

  public final void setHeight(int height) {
    simulatorSenses.height = height;
  }

  public final void setNeighbor(Direction direction, String text) {
    simulatorSenses.neighbors[direction.ordinal()] = text;
  }

  public final void setAlive(boolean alive) {
    this.alive = alive;
  }

  public final void setAwake(boolean awake) {
    this.awake = awake;
  }
}
