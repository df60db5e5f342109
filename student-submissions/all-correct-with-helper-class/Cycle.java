// Hands out the given actions in order, over and over.
public class Cycle {
    private final Critter.Action[] actions;
    private int index;

    public Cycle(Critter.Action... actions) {
        this.actions = actions;
    }

    public Critter.Action next() {
        Critter.Action action = actions[index];
        index = (index + 1) % actions.length;
        return action;
    }
}
