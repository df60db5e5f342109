/** A view, packed as view.ts describes. Each move gets a new one, so a critter may keep it. */
class View implements CritterInfo {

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
    Critter.Direction.NORTH,
    Critter.Direction.EAST,
    Critter.Direction.SOUTH,
    Critter.Direction.WEST,
  };

  private final int bits;

  View(int bits) {
    this.bits = bits;
  }

  static int headingAfter(int heading, int action) {
    return action == LEFT ? (heading + 3) & 3 : action == RIGHT ? (heading + 1) & 3 : heading;
  }

  /** Every method reads through this. */
  int read(int shift, int mask) {
    return (bits >> shift) & mask;
  }

  @Override
  public Critter.Neighbor getFront() {
    return NEIGHBORS[read(0, 3)];
  }

  @Override
  public Critter.Neighbor getRight() {
    return NEIGHBORS[read(2, 3)];
  }

  @Override
  public Critter.Neighbor getBack() {
    return NEIGHBORS[read(4, 3)];
  }

  @Override
  public Critter.Neighbor getLeft() {
    return NEIGHBORS[read(6, 3)];
  }

  @Override
  public Critter.Direction getDirection() {
    return HEADINGS[read(HEADING_SHIFT, 3)];
  }

  @Override
  public int getInfectCount() {
    return read(EXTRAS_SHIFT, MOST_EXTRAS);
  }

  @Override
  public boolean frontThreat() {
    return read(EXTRAS_SHIFT, 1) != 0;
  }

  @Override
  public boolean rightThreat() {
    return read(EXTRAS_SHIFT + 1, 1) != 0;
  }

  @Override
  public boolean backThreat() {
    return read(EXTRAS_SHIFT + 2, 1) != 0;
  }

  @Override
  public boolean leftThreat() {
    return read(EXTRAS_SHIFT + 3, 1) != 0;
  }

  @Override
  public Critter.Direction getFrontDirection() {
    return HEADINGS[read(EXTRAS_SHIFT, 3)];
  }

  @Override
  public Critter.Direction getRightDirection() {
    return HEADINGS[read(EXTRAS_SHIFT + 2, 3)];
  }

  @Override
  public Critter.Direction getBackDirection() {
    return HEADINGS[read(EXTRAS_SHIFT + 4, 3)];
  }

  @Override
  public Critter.Direction getLeftDirection() {
    return HEADINGS[read(EXTRAS_SHIFT + 6, 3)];
  }
}
