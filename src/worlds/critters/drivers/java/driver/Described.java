import grader.guest.Stream;
import grader.wire.Reader;
import java.util.Arrays;
import simulator.Behavior;

/** A species played from its rule table. It draws as ReferenceBehavior in reference-model.ts does. */
final class Described implements Behavior {

  private static final int NO_RULE = 255;

  private final Stream stream;
  private final byte[] table;
  private final int topExtras;
  private final int[][] actions;
  private final int[][] weights;
  private final int[] places;

  Described(Reader request, int critters, Stream stream) {
    this.stream = stream;
    table = request.bytes();
    topExtras = request.integer();
    actions = new int[request.integer()][];
    weights = new int[actions.length][];
    for (int rule = 0; rule < actions.length; rule++) {
      actions[rule] = request.ints();
      weights[rule] = request.ints();
    }
    places = new int[critters * actions.length];
  }

  @Override
  public void born(int slot, int argumentList) {
    Arrays.fill(places, slot * actions.length, (slot + 1) * actions.length, 0);
  }

  @Override
  public int move(int slot, int view) {
    int extras = Math.min(view >> View.EXTRAS_SHIFT, topExtras);
    int rule = table[(view & 1023) | (extras << View.EXTRAS_SHIFT)] & 255;
    if (rule == NO_RULE) {
      return View.LEFT;
    }
    if (weights[rule].length > 0) {
      return actions[rule][draw(weights[rule])];
    }
    int at = slot * actions.length + rule;
    int place = places[at];
    places[at] = place + 1 == actions[rule].length ? 0 : place + 1;
    return actions[rule][place];
  }

  private int draw(int[] odds) {
    int total = 0;
    for (int weight : odds) {
      total += weight;
    }
    double rest = stream.fraction() * total;
    int index = 0;
    while (index < odds.length - 1 && (rest -= odds[index]) >= 0) {
      index++;
    }
    return index;
  }
}
