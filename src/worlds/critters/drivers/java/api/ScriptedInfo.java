import java.util.ArrayList;
import java.util.List;

/**
 * A CritterInfo for your own tests. It answers what you have told it, and otherwise EMPTY, NORTH, 0 or false.
 *
 * <pre>
 * ScriptedInfo info = new ScriptedInfo();
 * info.front = Critter.Neighbor.WALL;
 * System.out.println(new FlyTrap().getMove(info));
 * </pre>
 */
public class ScriptedInfo implements CritterInfo {

  public Critter.Neighbor front = Critter.Neighbor.EMPTY;
  public Critter.Neighbor right = Critter.Neighbor.EMPTY;
  public Critter.Neighbor back = Critter.Neighbor.EMPTY;
  public Critter.Neighbor left = Critter.Neighbor.EMPTY;
  public Critter.Direction direction = Critter.Direction.NORTH;

  // Your CritterInfo reads only one of the next three groups.
  public int infectCount;

  public boolean frontThreat;
  public boolean rightThreat;
  public boolean backThreat;
  public boolean leftThreat;

  public Critter.Direction frontDirection = Critter.Direction.NORTH;
  public Critter.Direction rightDirection = Critter.Direction.NORTH;
  public Critter.Direction backDirection = Critter.Direction.NORTH;
  public Critter.Direction leftDirection = Critter.Direction.NORTH;

  /** Asks the critter for one move for each thing in front, in order, and returns what it did. */
  public static List<Critter.Action> movesOf(Critter critter, Critter.Neighbor... fronts) {
    List<Critter.Action> moves = new ArrayList<>();
    for (Critter.Neighbor front : fronts) {
      ScriptedInfo info = new ScriptedInfo();
      info.front = front;
      moves.add(critter.getMove(info));
    }
    return moves;
  }

  public Critter.Neighbor getFront() {
    return front;
  }

  public Critter.Neighbor getRight() {
    return right;
  }

  public Critter.Neighbor getBack() {
    return back;
  }

  public Critter.Neighbor getLeft() {
    return left;
  }

  public Critter.Direction getDirection() {
    return direction;
  }

  public int getInfectCount() {
    return infectCount;
  }

  public boolean frontThreat() {
    return frontThreat;
  }

  public boolean rightThreat() {
    return rightThreat;
  }

  public boolean backThreat() {
    return backThreat;
  }

  public boolean leftThreat() {
    return leftThreat;
  }

  public Critter.Direction getFrontDirection() {
    return frontDirection;
  }

  public Critter.Direction getRightDirection() {
    return rightDirection;
  }

  public Critter.Direction getBackDirection() {
    return backDirection;
  }

  public Critter.Direction getLeftDirection() {
    return leftDirection;
  }
}
