package simulator;

import java.awt.Color;
import java.util.List;
import java.util.Map;

/** A world, as the window sees it. The window knows none of its rules. */
public interface ShownWorld {
  /** What to draw in one square. (0, 0) is at the top left. */
  record Mark(int x, int y, String text, Color color) {}

  int width();

  int height();

  /** Throws whatever a student's code throws. */
  void playRound();

  /** With `debug`, each critter is drawn as an arrow. */
  List<Mark> marks(boolean debug);

  /** A number for each species, by name, in the order to show them. */
  Map<String, Integer> counts();
}
