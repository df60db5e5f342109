/** What a critter knows on one move, in the neighbor-direction edition. */
public interface CritterInfo {
  Critter.Neighbor getFront();

  Critter.Neighbor getBack();

  Critter.Neighbor getLeft();

  Critter.Neighbor getRight();

  Critter.Direction getDirection();

  Critter.Direction getFrontDirection();

  Critter.Direction getBackDirection();

  Critter.Direction getLeftDirection();

  Critter.Direction getRightDirection();
}
