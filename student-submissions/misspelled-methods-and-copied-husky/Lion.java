import java.awt.*;

// A red lion that hops when it can, infects enemies, and otherwise turns left twice, then
// right twice.
public class Lion extends Critter {
    private int turns;

    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.EMPTY) {
            return Action.HOP;
        } else if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        }
        Action turn = turns % 4 < 2 ? Action.LEFT : Action.RIGHT;
        turns++;
        return turn;
    }

    public Color getcolor() {
        return Color.RED;
    }

    public String toString() {
        return "L";
    }
}
