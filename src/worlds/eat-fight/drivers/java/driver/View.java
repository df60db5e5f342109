import grader.species.Reads;
import simulator.Behavior;
import simulator.Senses;

/** A scenario's view, as the getters read it. view.ts says how it is packed. */
final class View extends Senses {

  static final int OPPONENT = 15;
  static final int WIDTH = 60;
  static final int HEIGHT = 50;

  private static final int NEIGHBOR_SHIFT = 4;
  private static final int X_SHIFT = 12;
  private static final int Y_SHIFT = 14;
  private static final int OWN_TEXT = 2;
  private static final int[] XS = { 0, 1, 30, 59 };
  private static final int[] YS = { 0, 1, 25, 49 };

  private final Critter critter;
  private final int bits;
  private final String[] opponents;
  private final Reads reads;
  private boolean isAskingText;

  View(Critter critter, int bits, String[] opponents, Reads reads) {
    // Each side is worked out only when it is read.
    super(new String[Behavior.CENTER + 1]);
    this.critter = critter;
    this.bits = bits;
    this.opponents = opponents;
    this.reads = reads;
    x = XS[(bits >> X_SHIFT) & 3];
    y = YS[(bits >> Y_SHIFT) & 3];
    width = WIDTH;
    height = HEIGHT;
  }

  /** The place of the nearest view to what a critter in a world can read. */
  static int nearestPlace(Senses senses) {
    int view =
      (indexOf(senses.x, senses.width) << X_SHIFT) | (indexOf(senses.y, senses.height) << Y_SHIFT);
    for (int side = 0; side < Behavior.CENTER; side++) {
      String text = senses.neighbors[side];
      int kind = text.equals(" ")
        ? 0
        : text.equals(".")
          ? 1
          : text.equals(senses.neighbors[Behavior.CENTER])
            ? OWN_TEXT
            : 3;
      view |= kind << (NEIGHBOR_SHIFT + 2 * side);
    }
    return view;
  }

  private static int indexOf(int at, int size) {
    return at < 2 ? at : at == size - 1 ? 3 : 2;
  }

  /** Whether a setter has changed something whose reading is not noted. */
  boolean isChanged() {
    for (String neighbor : neighbors) {
      if (neighbor != null) {
        return true;
      }
    }
    return width != WIDTH || height != HEIGHT;
  }

  String opponent() {
    return opponents[read(0, OPPONENT)];
  }

  @Override
  public int x() {
    read(X_SHIFT, 3);
    return x;
  }

  @Override
  public int y() {
    read(Y_SHIFT, 3);
    return y;
  }

  @Override
  public String neighbor(int side) {
    if (neighbors[side] != null) {
      return neighbors[side];
    }
    int kind = side == Behavior.CENTER ? OWN_TEXT : read(NEIGHBOR_SHIFT + 2 * side, 3);
    if (kind < OWN_TEXT) {
      return kind == 0 ? " " : ".";
    }
    String own = ownText();
    return kind == OWN_TEXT ? own : opponents[opponents[1].equals(own) ? 2 : 1];
  }

  private int read(int shift, int mask) {
    if (reads != null) {
      reads.note(this, mask << shift);
    }
    return (bits >> shift) & mask;
  }

  /** Its toString may itself ask for a neighbor. */
  private String ownText() {
    if (isAskingText) {
      return " ";
    }
    isAskingText = true;
    try {
      return String.valueOf(critter.toString()).intern();
    } finally {
      isAskingText = false;
    }
  }
}
