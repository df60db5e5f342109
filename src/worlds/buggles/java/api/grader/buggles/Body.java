package grader.buggles;

import java.awt.Color;

/** One buggle's state. */
public final class Body {
  public int id;
  public int x;
  public int y;
  public int heading = Grid.EAST;
  public Color color = Color.RED;
  public boolean brushDown = true;

  /** A reset takes a buggle off the board. It comes back if it is used again. */
  int era;

  public int key() {
    return Grid.keyOf(x, y);
  }
}
