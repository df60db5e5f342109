import grader.species.CritterCaller;
import grader.species.RecordedCritters;
import simulator.Behavior;

/** A species played from its model's recording. The twin of recorded-behavior.ts. */
final class Recorded implements Behavior {

  private static final int TOP_COUNT = 31;

  private final RecordedCritters critters;
  private final boolean hasInfectCount;

  Recorded(RecordedCritters critters, boolean hasInfectCount) {
    this.critters = critters;
    this.hasInfectCount = hasInfectCount;
  }

  @Override
  public void born(int slot, int argumentList) {
    critters.born(slot, argumentList);
  }

  @Override
  public int move(int slot, int view) {
    int excess = hasInfectCount ? Math.max(0, (view >> View.EXTRAS_SHIFT) - TOP_COUNT) : 0;
    return critters.act(slot, CritterCaller.MOVE, view - (excess << View.EXTRAS_SHIFT));
  }
}
