import java.awt.*;

// A yellow tiger that infects enemies, turns right at walls, and otherwise hops five times and
// turns left.
public class Tiger extends Critter {
    private static final String PATTERN = "HHHHHL";
    private int index;

    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        } else if (info.getFront() == Neighbor.WALL) {
            return Action.RIGHT;
        }
        char step = PATTERN.charAt(index);
        index = (index + 1) % PATTERN.length();
        return step == 'H' ? Action.HOP : Action.LEFT;
    }

    public Color getColor() {
        return Color.YELLOW;
    }

    public String toString() {
        return "T";
    }
}
