package grader.buggles;

import java.awt.Color;

/** One buggle's state. */
public final class BuggleState {

  public int id;
  public int x;
  public int y;
  public int heading = Grid.EAST;
  public Color color = Color.RED;
  public boolean brushDown = true;

  /** The board's count when it was last used. A reset removes a buggle until it is used again. */
  int resetCount;

  public int key() {
    return Grid.keyOf(x, y);
  }
}
