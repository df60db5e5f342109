import java.awt.*;

// A yellow tiger that infects enemies, turns right at walls, and otherwise hops five times and
// turns left.
public class Tiger extends Critter {
    private int step;

    public Action getMove(CritterInfo info) {
        return switch (info.getFront()) {
            case OTHER -> Action.INFECT;
            case WALL -> Action.RIGHT;
            case EMPTY, SAME -> {
                step = (step + 1) % 6;
                yield step == 0 ? Action.LEFT : Action.HOP;
            }
        };
    }

    public Color getColor() {
        return Color.YELLOW;
    }

    public String toString() {
        return "T";
    }
}
