import java.awt.Color;

/** Spins on the spot and infects whatever enemy comes in front of it. */
public class FlyTrap extends Critter {

  @Override
  public Action getMove(CritterInfo info) {
    return info.getFront() == Neighbor.OTHER ? Action.INFECT : Action.LEFT;
  }

  @Override
  public Color getColor() {
    return Color.RED;
  }

  @Override
  public String toString() {
    return "T";
  }
}
