import java.awt.*;

// A yellow tiger that infects enemies, turns right at walls, and otherwise hops five times and
// turns left.
public class Tiger extends Critter {
    private static int hops;

    public Tiger() {
        hops = 0;
    }

    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        } else if (info.getFront() == Neighbor.WALL) {
            return Action.RIGHT;
        }
        if (hops < 5) {
            hops++;
            return Action.HOP;
        }
        hops = 0;
        return Action.LEFT;
    }

    public Color getColor() {
        return Color.YELLOW;
    }

    public String toString() {
        return "T";
    }
}
