import grader.species.Api;
import grader.species.Reads;
import java.awt.Color;
import java.util.Arrays;
import simulator.Behavior;

/** This world's API, for the shared drivers. */
final class EatFightApi implements Api {

  /** In the place of a view: the critter is in a real world, which has set all that it can read. */
  static final int IN_WORLD = -1;

  String opponentInWorld;

  private final boolean hasCallbacks;
  private final boolean mayStay;
  private final String[] opponents;

  /** The settings are those of settingsFrom in view.ts. */
  EatFightApi(String[] settings) {
    hasCallbacks = settings[0].equals("true");
    mayStay = settings[1].equals("true");
    opponents = Arrays.copyOfRange(settings, 2, settings.length);
  }

  @Override
  public void born(Object given) {
    Critter critter = (Critter) given;
    critter.setWidth(View.WIDTH);
    critter.setHeight(View.HEIGHT);
  }

  @Override
  public int act(Object given, int method, int view, Reads reads) {
    Critter critter = (Critter) given;
    int answer =
      view == IN_WORLD
        ? CritterCalls.act(critter, method, opponentInWorld)
        : actInScenario(critter, method, view, reads);
    return answer == Behavior.NULL && method == Behavior.MOVE && mayStay ? Behavior.CENTER : answer;
  }

  private int actInScenario(Critter critter, int method, int bits, Reads reads) {
    View view = new View(critter, bits, opponents, reads);
    critter.simulatorSenses = reads == null ? view : reads.begin(view);
    String opponent = method == Behavior.FIGHT ? view.opponent() : null;
    int answer = hasCallbacks
      ? Life.act(critter, method, opponent)
      : CritterCalls.act(critter, method, opponent);
    if (reads != null) {
      reads.hasChangedView = view.isChanged();
    }
    return answer;
  }

  @Override
  public Color colorOf(Object critter) {
    return ((Critter) critter).getColor();
  }

  @Override
  public Class<?> watchedType() {
    return View.class;
  }

  @Override
  public int ownStateAfter(int view, int action) {
    return 0;
  }
}
