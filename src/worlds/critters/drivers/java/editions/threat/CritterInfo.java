/** What a critter knows on one move, in the threat edition. */
public interface CritterInfo {
  Critter.Neighbor getFront();

  Critter.Neighbor getBack();

  Critter.Neighbor getLeft();

  Critter.Neighbor getRight();

  Critter.Direction getDirection();

  boolean frontThreat();

  boolean backThreat();

  boolean leftThreat();

  boolean rightThreat();
}
