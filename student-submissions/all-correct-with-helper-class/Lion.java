import java.awt.*;

// A red lion that hops when it can, infects enemies, and otherwise turns left twice, then
// right twice.
public class Lion extends Critter {
    private final Cycle turns = new Cycle(Action.LEFT, Action.LEFT, Action.RIGHT, Action.RIGHT);

    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.EMPTY) {
            return Action.HOP;
        } else if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        }
        return turns.next();
    }

    public Color getColor() {
        return Color.RED;
    }

    public String toString() {
        return "L";
    }
}
