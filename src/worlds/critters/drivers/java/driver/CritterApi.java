import grader.species.Api;
import grader.species.CritterCaller;
import grader.species.Reads;
import java.awt.Color;
import java.util.List;

/** The API of one edition, for the shared drivers. */
final class CritterApi implements Api {

  /** In the order of edition.ts. */
  private static final List<String> EDITIONS = List.of(
    "infect-count",
    "threat",
    "neighbor-direction"
  );

  // A world's births can get `act` compiled before any move is made. Code that is compiled before
  // View is loaded makes every view the slow way for good.
  static {
    new View(0);
  }

  final int edition;

  CritterApi(String[] settings) {
    edition = EDITIONS.indexOf(settings[0]);
  }

  @Override
  public int act(Object critter, int method, int view, Reads reads) {
    View info = reads == null ? new View(view) : reads.begin(new WatchedView(view, reads));
    Critter.Action action = ((Critter) critter).getMove(info);
    return action == null ? CritterCaller.NULL : action.ordinal();
  }

  @Override
  public Color colorOf(Object critter) {
    return ((Critter) critter).getColor();
  }

  @Override
  public Class<?> watchedType() {
    return WatchedView.class;
  }

  /** The heading and the infect count, as in own-state.ts. */
  @Override
  public int ownStateAfter(int view, int action) {
    int heading = View.headingAfter((view >> View.HEADING_SHIFT) & 3, action);
    boolean infects = action == View.INFECT && (view & 3) == View.OTHER;
    int count = edition == View.INFECT_COUNT ? (view >> View.EXTRAS_SHIFT) + (infects ? 1 : 0) : 0;
    return (heading << View.HEADING_SHIFT) | (count << View.EXTRAS_SHIFT);
  }

  private static final class WatchedView extends View {

    private final Reads reads;

    WatchedView(int bits, Reads reads) {
      super(bits);
      this.reads = reads;
    }

    @Override
    protected int read(int shift, int mask) {
      reads.note(this, mask << shift);
      return super.read(shift, mask);
    }
  }
}
