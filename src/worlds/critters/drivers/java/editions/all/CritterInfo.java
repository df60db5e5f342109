/**
 * The methods of all editions, so that one host serves code written for any of them. The editions' own
 * methods have bodies, because a student's class that implements this interface has only some of them.
 */
public interface CritterInfo {
  Critter.Neighbor getFront();

  Critter.Neighbor getBack();

  Critter.Neighbor getLeft();

  Critter.Neighbor getRight();

  Critter.Direction getDirection();

  default int getInfectCount() {
    throw new UnsupportedOperationException();
  }

  default boolean frontThreat() {
    throw new UnsupportedOperationException();
  }

  default boolean backThreat() {
    throw new UnsupportedOperationException();
  }

  default boolean leftThreat() {
    throw new UnsupportedOperationException();
  }

  default boolean rightThreat() {
    throw new UnsupportedOperationException();
  }

  default Critter.Direction getFrontDirection() {
    throw new UnsupportedOperationException();
  }

  default Critter.Direction getBackDirection() {
    throw new UnsupportedOperationException();
  }

  default Critter.Direction getLeftDirection() {
    throw new UnsupportedOperationException();
  }

  default Critter.Direction getRightDirection() {
    throw new UnsupportedOperationException();
  }
}
