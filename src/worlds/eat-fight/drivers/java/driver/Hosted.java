import grader.species.CritterCaller;
import simulator.Animal;
import simulator.Behavior;

/** A student's species in a world. */
final class Hosted implements Behavior {

  private final CritterCaller caller;
  private final EatFightApi api;

  Hosted(CritterCaller caller, EatFightApi api) {
    this.caller = caller;
    this.api = api;
  }

  @Override
  public void born(Animal animal, int argumentList) {
    caller.call(CritterCaller.BIRTH, animal.id, argumentList);
    if (caller.critterAt(animal.id) instanceof Critter critter) {
      critter.simulatorSenses = animal.senses;
    }
  }

  @Override
  public int act(Animal animal, int method, String opponent) {
    api.opponentInWorld = opponent;
    return caller.call(method, animal.id, EatFightApi.IN_WORLD);
  }

  /** Beginners compare texts with ==, so each is interned. */
  @Override
  public String textOf(Animal animal) {
    if (caller.call(CritterCaller.TEXT, animal.id, 0) < 0) {
      return "?";
    }
    return caller.lastText().equals(animal.text) ? animal.text : caller.lastText().intern();
  }

  @Override
  public void show(Animal animal) {
    caller.call(CritterCaller.COLOR, animal.id, 0);
  }
}
