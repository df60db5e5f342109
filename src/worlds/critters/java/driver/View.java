/** A view, packed as view.ts describes. Each move gets a new one, so a critter may keep it. */
final class View implements CritterInfo {
  static final int WALL = 0;
  static final int EMPTY = 1;
  static final int SAME = 2;
  static final int OTHER = 3;

  static final int HOP = 0;
  static final int LEFT = 1;
  static final int RIGHT = 2;
  static final int INFECT = 3;

  static final int HEADING_SHIFT = 8;
  static final int EXTRAS_SHIFT = 10;
  static final int MOST_EXTRAS = (1 << 21) - 1;

  /** Editions, in the order of edition.ts. */
  static final int INFECT_COUNT = 0;

  static final int THREAT = 1;

  private static final Critter.Neighbor[] NEIGHBORS = Critter.Neighbor.values();
  private static final Critter.Direction[] HEADINGS = {
    Critter.Direction.NORTH, Critter.Direction.EAST, Critter.Direction.SOUTH, Critter.Direction.WEST
  };

  private final int bits;

  View(int bits) {
    this.bits = bits;
  }

  static int headingAfter(int heading, int action) {
    return action == LEFT ? (heading + 3) & 3 : action == RIGHT ? (heading + 1) & 3 : heading;
  }

  @Override
  public Critter.Neighbor getFront() {
    return NEIGHBORS[bits & 3];
  }

  @Override
  public Critter.Neighbor getRight() {
    return NEIGHBORS[(bits >> 2) & 3];
  }

  @Override
  public Critter.Neighbor getBack() {
    return NEIGHBORS[(bits >> 4) & 3];
  }

  @Override
  public Critter.Neighbor getLeft() {
    return NEIGHBORS[(bits >> 6) & 3];
  }

  @Override
  public Critter.Direction getDirection() {
    return HEADINGS[(bits >> HEADING_SHIFT) & 3];
  }

  @Override
  public int getInfectCount() {
    return bits >> EXTRAS_SHIFT;
  }

  @Override
  public boolean frontThreat() {
    return (bits & (1 << EXTRAS_SHIFT)) != 0;
  }

  @Override
  public boolean rightThreat() {
    return (bits & (2 << EXTRAS_SHIFT)) != 0;
  }

  @Override
  public boolean backThreat() {
    return (bits & (4 << EXTRAS_SHIFT)) != 0;
  }

  @Override
  public boolean leftThreat() {
    return (bits & (8 << EXTRAS_SHIFT)) != 0;
  }

  @Override
  public Critter.Direction getFrontDirection() {
    return HEADINGS[(bits >> EXTRAS_SHIFT) & 3];
  }

  @Override
  public Critter.Direction getRightDirection() {
    return HEADINGS[(bits >> (EXTRAS_SHIFT + 2)) & 3];
  }

  @Override
  public Critter.Direction getBackDirection() {
    return HEADINGS[(bits >> (EXTRAS_SHIFT + 4)) & 3];
  }

  @Override
  public Critter.Direction getLeftDirection() {
    return HEADINGS[(bits >> (EXTRAS_SHIFT + 6)) & 3];
  }
}
