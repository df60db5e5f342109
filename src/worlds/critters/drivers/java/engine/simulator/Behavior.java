package simulator;

/** How the critters of one species act. A critter is known by its slot. */
public interface Behavior {
  /** `argumentList` says which of the entrant's lists of constructor arguments was drawn. */
  void born(int slot, int argumentList);

  /** An action. Anything else does nothing. */
  int move(int slot, int view);

  /** Asks for its colour and text, as the display does. */
  default void show(int slot) {}
}
