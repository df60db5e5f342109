import simulator.Behavior;

/** Keeps a scenario's callbacks in an order that a world could give. The twin of life.ts. */
final class Life {

  private static final int HAS_JUST_FOUGHT = 1;
  private static final int HAS_JUST_EATEN = 2;
  private static final int MATING = 4;
  private static final int HAS_MATED = 8;
  private static final int ASLEEP = 16;

  private Life() {}

  static int act(Critter critter, int method, String opponent) {
    int life = critter.simulatorLife;
    if (!canCome(life, method)) {
      return 0;
    }
    if ((method == Behavior.MOVE || method == Behavior.EAT) && (life & ASLEEP) != 0) {
      callDue(critter, Behavior.WAKEUP);
    }
    if (method == Behavior.MOVE && (life & MATING) != 0) {
      callDue(critter, Behavior.MATE_END);
    }
    int answer = CritterCalls.act(critter, method, opponent);
    critter.simulatorLife = after(critter.simulatorLife, method, answer);
    return answer;
  }

  private static void callDue(Critter critter, int callback) {
    try {
      CritterCalls.act(critter, callback, null);
    } catch (RuntimeException ignored) {
      // This is no fault of the method that comes next. It is charged where the callback is a step
      // of its own.
    }
    critter.simulatorLife = after(critter.simulatorLife, callback, 0);
  }

  private static boolean canCome(int life, int method) {
    return switch (method) {
      case Behavior.WIN -> (life & HAS_JUST_FOUGHT) != 0;
      case Behavior.SLEEP -> (life & HAS_JUST_EATEN) != 0;
      case Behavior.WAKEUP -> (life & ASLEEP) != 0;
      case Behavior.MATE -> (life & HAS_MATED) == 0;
      case Behavior.MATE_END -> (life & MATING) != 0;
      default -> true;
    };
  }

  private static int after(int life, int method, int answer) {
    int lasting = life & ~(HAS_JUST_FOUGHT | HAS_JUST_EATEN);
    return switch (method) {
      case Behavior.FIGHT -> lasting | HAS_JUST_FOUGHT;
      case Behavior.EAT -> answer == 1 ? lasting | HAS_JUST_EATEN : lasting;
      case Behavior.SLEEP -> lasting | ASLEEP;
      case Behavior.WAKEUP -> lasting & ~ASLEEP;
      case Behavior.MATE -> lasting | MATING | HAS_MATED;
      case Behavior.MATE_END -> lasting & ~MATING;
      default -> lasting;
    };
  }
}
