package simulator;

/** What a critter's getters answer. Changing it never changes the world. */
public class Senses {

  public int x;
  public int y;
  public int width;
  public int height;

  /** In the order of Critter.Direction. */
  public final String[] neighbors;

  public Senses() {
    this(new String[] { " ", " ", " ", " ", " " });
  }

  protected Senses(String[] neighbors) {
    this.neighbors = neighbors;
  }

  public int x() {
    return x;
  }

  public int y() {
    return y;
  }

  public String neighbor(int side) {
    return neighbors[side];
  }
}
