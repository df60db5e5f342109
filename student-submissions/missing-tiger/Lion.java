import java.awt.*;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

// A red lion that hops when it can, infects enemies, and otherwise turns left twice, then
// right twice.
public class Lion extends Critter {
    private final Queue<Action> turns =
            new ArrayDeque<>(List.of(Action.LEFT, Action.LEFT, Action.RIGHT, Action.RIGHT));

    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.EMPTY) {
            return Action.HOP;
        } else if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        }
        Action turn = turns.remove();
        turns.add(turn);
        return turn;
    }

    public Color getColor() {
        return Color.RED;
    }

    public String toString() {
        return "L";
    }
}
