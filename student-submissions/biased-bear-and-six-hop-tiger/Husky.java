import java.awt.*;

// A sentry that turns toward enemies beside it, guards the back of a friend, and rests after
// every two hops.
public class Husky extends Critter {
    private int stamina = 2;

    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        } else if (info.getLeft() == Neighbor.OTHER) {
            return Action.LEFT;
        } else if (info.getRight() == Neighbor.OTHER) {
            return Action.RIGHT;
        }
        // Resting is a turn on the spot, which keeps watch on every side.
        if (stamina == 0) {
            stamina = 2;
            return Action.RIGHT;
        }
        if (info.getBack() == Neighbor.SAME) {
            return Action.INFECT;
        }
        if (info.getFront() == Neighbor.EMPTY) {
            stamina--;
            return Action.HOP;
        }
        return info.getLeft() == Neighbor.EMPTY ? Action.LEFT : Action.RIGHT;
    }

    public Color getColor() {
        return Color.MAGENTA;
    }

    public String toString() {
        return "H";
    }
}
