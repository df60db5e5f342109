import java.awt.Point;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The infect-count edition, written in the obvious way: a grid of objects, and a map. */
final class Simulator {

  private static final int LAST_ORDER_GROUP = 10;

  /** What the world knows of a critter. */
  private static final class State {

    Point place;
    Critter.Direction direction;
    int infectCount;

    State(Point place, Critter.Direction direction, int infectCount) {
      this.place = place;
      this.direction = direction;
      this.infectCount = infectCount;
    }
  }

  private record Info(
    Critter.Neighbor getFront,
    Critter.Neighbor getRight,
    Critter.Neighbor getBack,
    Critter.Neighbor getLeft,
    Critter.Direction getDirection,
    int getInfectCount
  ) implements CritterInfo {}

  private final Critter[][] grid;
  private final Map<Critter, State> states = new HashMap<>();
  private final Random random;

  Simulator(int width, int height, Random random) {
    grid = new Critter[width][height];
    this.random = random;
  }

  void add(Class<?> species) throws ReflectiveOperationException {
    Point place;
    do {
      place = new Point(random.nextInt(grid.length), random.nextInt(grid[0].length));
    } while (grid[place.x][place.y] != null);
    bear(species, new State(place, Critter.Direction.values()[random.nextInt(4)], 0));
  }

  void playRound() throws ReflectiveOperationException {
    List<Critter> order = new ArrayList<>(states.keySet());
    Collections.shuffle(order, random);
    order.sort(
      Comparator.comparingInt(one -> Math.min(states.get(one).infectCount, LAST_ORDER_GROUP))
    );
    for (Critter critter : order) {
      State state = states.get(critter);
      if (state != null) {
        takeTurn(critter, state);
      }
    }
  }

  /** Asks each critter for its colour and text, as a display does, and gives a hash of them. */
  int show() {
    int hash = 0;
    for (Critter critter : states.keySet()) {
      hash += critter.getColor().getRGB() + critter.toString().length();
    }
    return hash;
  }

  int count(Class<?> species) {
    return (int) states
      .keySet()
      .stream()
      .filter(one -> one.getClass() == species)
      .count();
  }

  private void takeTurn(Critter critter, State state) throws ReflectiveOperationException {
    Critter.Direction right = rightOf(state.direction);
    Critter.Direction back = rightOf(right);
    Critter.Direction left = rightOf(back);
    Point ahead = step(state.place, state.direction);
    Critter.Neighbor front = neighbor(critter, ahead);
    Critter.Action action = critter.getMove(
      new Info(
        front,
        neighbor(critter, step(state.place, right)),
        neighbor(critter, step(state.place, back)),
        neighbor(critter, step(state.place, left)),
        state.direction,
        state.infectCount
      )
    );
    if (action == Critter.Action.LEFT) {
      state.direction = left;
    } else if (action == Critter.Action.RIGHT) {
      state.direction = right;
    } else if (action == Critter.Action.HOP && front == Critter.Neighbor.EMPTY) {
      grid[state.place.x][state.place.y] = null;
      grid[ahead.x][ahead.y] = critter;
      state.place = ahead;
    } else if (action == Critter.Action.INFECT && front == Critter.Neighbor.OTHER) {
      state.infectCount++;
      bear(critter.getClass(), states.remove(grid[ahead.x][ahead.y]));
    }
  }

  private void bear(Class<?> species, State state) throws ReflectiveOperationException {
    Constructor<?> constructor = species.getConstructors()[0];
    Critter critter = (Critter) (
      constructor.getParameterCount() == 0
        ? constructor.newInstance()
        : constructor.newInstance(random.nextBoolean())
    );
    grid[state.place.x][state.place.y] = critter;
    states.put(critter, state);
  }

  private Critter.Neighbor neighbor(Critter critter, Point place) {
    if (place.x < 0 || place.x >= grid.length || place.y < 0 || place.y >= grid[0].length) {
      return Critter.Neighbor.WALL;
    }
    Critter there = grid[place.x][place.y];
    if (there == null) {
      return Critter.Neighbor.EMPTY;
    }
    return there.getClass() == critter.getClass() ? Critter.Neighbor.SAME : Critter.Neighbor.OTHER;
  }

  private static Point step(Point from, Critter.Direction direction) {
    return switch (direction) {
      case NORTH -> new Point(from.x, from.y - 1);
      case SOUTH -> new Point(from.x, from.y + 1);
      case EAST -> new Point(from.x + 1, from.y);
      case WEST -> new Point(from.x - 1, from.y);
    };
  }

  private static Critter.Direction rightOf(Critter.Direction direction) {
    return switch (direction) {
      case NORTH -> Critter.Direction.EAST;
      case EAST -> Critter.Direction.SOUTH;
      case SOUTH -> Critter.Direction.WEST;
      case WEST -> Critter.Direction.NORTH;
    };
  }
}
