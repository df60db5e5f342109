/** What a critter knows on one move, in the infect-count edition. */
public interface CritterInfo {
  Critter.Neighbor getFront();

  Critter.Neighbor getBack();

  Critter.Neighbor getLeft();

  Critter.Neighbor getRight();

  Critter.Direction getDirection();

  int getInfectCount();
}
