import java.awt.*;

// A white or black bear that hops when it can, infects enemies, and otherwise turns at random.
public class Bear extends Critter {
    private final boolean polar;

    public Bear(boolean polar) {
        this.polar = polar;
    }

    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.EMPTY) {
            return Action.HOP;
        } else if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        }
        return Math.round(Math.random()) == 0 ? Action.LEFT : Action.RIGHT;
    }

    public Color getColor() {
        return polar ? Color.WHITE : Color.BLACK;
    }

    public String toString() {
        return "B";
    }
}
