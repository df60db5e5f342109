package simulator;

/** How the critters of one species answer. */
public interface Behavior {
  int MOVE = 1;
  int EAT = 4;
  int FIGHT = 5;
  int WIN = 6;
  int SLEEP = 7;
  int WAKEUP = 8;
  int MATE = 9;
  int MATE_END = 10;
  int LOSE = 11;

  int NULL = -1;
  int CENTER = 4;

  void born(Animal animal, int argumentList);

  /** The opponent is null unless the method is FIGHT. A negative answer stands for null. */
  int act(Animal animal, int method, String opponent);

  String textOf(Animal animal);

  /** Asks for its color, which no rule depends on. */
  void show(Animal animal);
}
