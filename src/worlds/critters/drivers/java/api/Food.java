import java.awt.Color;

/** Stays where it is and always tries to infect. */
public class Food extends Critter {

  @Override
  public Action getMove(CritterInfo info) {
    return Action.INFECT;
  }

  @Override
  public Color getColor() {
    return Color.GREEN;
  }

  @Override
  public String toString() {
    return "F";
  }
}
