import simulator.Behavior;

/** Calls a critter's methods by their numbers. */
final class CritterCalls {

  private CritterCalls() {}

  /** Returns the number of the answer, or Behavior.NULL. */
  static int act(Critter critter, int method, String opponent) {
    switch (method) {
      case Behavior.MOVE:
        return numberOf(critter.getMove());
      case Behavior.EAT:
        return critter.eat() ? 1 : 0;
      case Behavior.FIGHT:
        return numberOf(critter.fight(opponent));
      default:
        tell(critter, method);
        return 0;
    }
  }

  private static int numberOf(Enum<?> answer) {
    return answer == null ? Behavior.NULL : answer.ordinal();
  }

  private static void tell(Critter critter, int callback) {
    switch (callback) {
      case Behavior.WIN -> critter.win();
      case Behavior.MATE -> critter.mate();
      case Behavior.MATE_END -> critter.mateEnd();
      case Behavior.SLEEP -> {
        critter.setAwake(false);
        critter.sleep();
      }
      case Behavior.WAKEUP -> {
        critter.setAwake(true);
        critter.wakeup();
      }
      default -> {
        critter.lose();
        critter.setAlive(false);
      }
    }
  }
}
