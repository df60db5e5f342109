package simulator;

/** How the critters of one species act. A critter is known by its slot. */
public interface Behavior {
  void born(int slot, boolean booleanArgument);

  /** An action. Anything else does nothing. */
  int move(int slot, int view);

  /** Asks for its colour and text, as the display does. */
  default void show(int slot) {}
}
