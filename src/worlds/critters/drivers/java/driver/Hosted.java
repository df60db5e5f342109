import grader.species.CritterCaller;
import simulator.Behavior;

/** A student's species in a world. */
final class Hosted implements Behavior {

  private final CritterCaller caller;

  Hosted(CritterCaller caller) {
    this.caller = caller;
  }

  @Override
  public void born(int slot, int argumentList) {
    caller.call(CritterCaller.BIRTH, slot, argumentList);
  }

  @Override
  public int move(int slot, int view) {
    return caller.call(CritterCaller.MOVE, slot, view);
  }

  @Override
  public void show(int slot) {
    caller.call(CritterCaller.COLOR, slot, 0);
    caller.call(CritterCaller.TEXT, slot, 0);
  }
}
