/** The methods of every edition, so that one runner serves code compiled against any of them. */
public interface CritterInfo {
  Critter.Neighbor getFront();

  Critter.Neighbor getBack();

  Critter.Neighbor getLeft();

  Critter.Neighbor getRight();

  Critter.Direction getDirection();

  int getInfectCount();

  boolean frontThreat();

  boolean backThreat();

  boolean leftThreat();

  boolean rightThreat();

  Critter.Direction getFrontDirection();

  Critter.Direction getBackDirection();

  Critter.Direction getLeftDirection();

  Critter.Direction getRightDirection();
}
