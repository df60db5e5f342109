import java.awt.*;

// A husky that migrates to the south-east corner, flees enemies behind it, and stands back to
// back with friends.
public class Husky extends Critter {
    private int age;

    public Action getMove(CritterInfo info) {
        age++;
        if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        }
        if (info.getBack() == Neighbor.OTHER && info.getFront() == Neighbor.EMPTY) {
            return Action.HOP;
        }
        if (info.getLeft() == Neighbor.SAME || info.getRight() == Neighbor.SAME) {
            return info.getLeft() == Neighbor.SAME ? Action.RIGHT : Action.LEFT;
        }
        // The pack heads east for eight moves, then south for eight.
        Direction heading = age % 16 < 8 ? Direction.EAST : Direction.SOUTH;
        if (info.getDirection() != heading) {
            return Action.RIGHT;
        }
        return info.getFront() == Neighbor.EMPTY ? Action.HOP : Action.INFECT;
    }

    public Color getColor() {
        return Color.CYAN;
    }

    public String toString() {
        return "W";
    }
}
