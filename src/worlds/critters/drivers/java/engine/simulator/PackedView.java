package simulator;

/** All that a critter sees on one move, packed in one integer as view.ts describes. */
public class PackedView {

  public static final int WALL = 0;
  public static final int EMPTY = 1;
  public static final int SAME = 2;
  public static final int OTHER = 3;

  public static final int HOP = 0;
  public static final int LEFT = 1;
  public static final int RIGHT = 2;
  public static final int INFECT = 3;

  /** Editions, in the order of edition.ts. */
  public static final int INFECT_COUNT = 0;

  public static final int THREAT = 1;

  public static final int HEADING_SHIFT = 8;
  public static final int EXTRAS_SHIFT = 10;
  public static final int MOST_EXTRAS = (1 << 21) - 1;

  private static final int ALL_EDITIONS = 1 << 31;
  private static final int SHORT_COUNT_SHIFT = EXTRAS_SHIFT + 8;
  private static final int MOST_SHORT_COUNT = (1 << 13) - 1;

  private final int bits;

  public PackedView(int bits) {
    this.bits = bits;
  }

  public static int headingAfter(int heading, int action) {
    return action == LEFT ? (heading + 3) & 3 : action == RIGHT ? (heading + 1) & 3 : heading;
  }

  /** Adds an infect count to a view that holds its neighbors' headings. */
  static int forAllEditions(int view, int infectCount) {
    return view | (Math.min(infectCount, MOST_SHORT_COUNT) << SHORT_COUNT_SHIFT) | ALL_EDITIONS;
  }

  /** Every method reads through this. */
  protected int read(int shift, int mask) {
    return (bits >> shift) & mask;
  }

  /** Sides are numbered clockwise from the front. */
  protected final int neighborAt(int side) {
    return read(2 * side, 3);
  }

  /** Headings are numbered clockwise from north. */
  protected final int heading() {
    return read(HEADING_SHIFT, 3);
  }

  protected final int neighborHeadingAt(int side) {
    return read(EXTRAS_SHIFT + 2 * side, 3);
  }

  public int getInfectCount() {
    return bits < 0 ? read(SHORT_COUNT_SHIFT, MOST_SHORT_COUNT) : read(EXTRAS_SHIFT, MOST_EXTRAS);
  }

  public boolean frontThreat() {
    return threatAt(0);
  }

  public boolean rightThreat() {
    return threatAt(1);
  }

  public boolean backThreat() {
    return threatAt(2);
  }

  public boolean leftThreat() {
    return threatAt(3);
  }

  private boolean threatAt(int side) {
    if (bits >= 0) {
      return read(EXTRAS_SHIFT + side, 1) != 0;
    }
    return neighborAt(side) == OTHER && neighborHeadingAt(side) == ((heading() + side + 2) & 3);
  }
}
