import java.awt.*;

// A purple husky for the contest.
public class Husky extends Critter {
    public Action getMove(CritterInfo info) {
        return info.getFront() == Neighbor.OTHER ? Action.INFECT : Action.LEFT;
    }

    public Color getColor() {
        return Color.MAGENTA;
    }

    public String toString() {
        return "H";
    }
}
