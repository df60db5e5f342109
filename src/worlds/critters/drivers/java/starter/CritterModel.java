import java.awt.Color;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import simulator.Behavior;
import simulator.PackedView;
import simulator.ShownWorld;
import simulator.Simulator;

/** Plays your critters in the same engine as the grader does. */
public class CritterModel implements ShownWorld {

  /** By heading. */
  private static final String[] ARROWS = { "^", ">", "v", "<" };

  private final int width;
  private final int height;
  private final List<String> names = new ArrayList<>();
  private final Critter[] critters;
  private final Color[] colors;
  private final String[] texts;
  private final Simulator simulator;

  /** `below` gives a random number from 0 up to, but not including, its argument. */
  public CritterModel(
    Simulator.Rules rules,
    int width,
    int height,
    Map<Class<? extends Critter>, Integer> counts,
    IntUnaryOperator below
  ) {
    this.width = width;
    this.height = height;
    List<Simulator.Entrant> entrants = new ArrayList<>();
    int total = 0;
    for (Class<? extends Critter> type : counts.keySet()) {
      Species species = new Species(constructorOf(type));
      entrants.add(
        new Simulator.Entrant(species, counts.get(type), species.argumentLists(), false)
      );
      names.add(type.getSimpleName());
      total += counts.get(type);
    }
    if (total > width * height) {
      throw new IllegalArgumentException(
        total + " critters do not fit in a world of " + width + " by " + height + "."
      );
    }
    critters = new Critter[total];
    colors = new Color[total];
    texts = new String[total];
    simulator = new Simulator(
      rules,
      width,
      height,
      entrants.toArray(new Simulator.Entrant[0]),
      below
    );
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public void playRound() {
    simulator.playRound();
  }

  @Override
  public List<Mark> marks(boolean debug) {
    List<Mark> marks = new ArrayList<>();
    for (int slot = 0; slot < simulator.slots(); slot++) {
      String text = debug ? ARROWS[simulator.headingOf(slot)] : texts[slot];
      marks.add(new Mark(simulator.xOf(slot), simulator.yOf(slot), text, colors[slot]));
    }
    return marks;
  }

  @Override
  public Map<String, Integer> counts() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    names.forEach(name -> counts.put(name, 0));
    for (int slot = 0; slot < simulator.slots(); slot++) {
      counts.merge(names.get(simulator.speciesOf(slot)), 1, Integer::sum);
    }
    return counts;
  }

  /** The values that a constructor is given for a parameter of this type. Null if there are none. */
  private static Object[] valuesOf(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "boolean", "Boolean" -> new Object[] { false, true };
      case "int", "Integer" -> new Object[] { 1, 2, 3, 4, 5, 6, 7, 8, 9 };
      case "String" -> new Object[] { "A", "M", "Z" };
      case "Color" -> new Object[] { Color.RED, Color.BLUE, Color.ORANGE };
      default -> type.getEnumConstants();
    };
  }

  /** The one with the most parameters. */
  private static Constructor<?> constructorOf(Class<?> type) {
    Constructor<?> found = null;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      boolean fits = true;
      for (Class<?> parameter : constructor.getParameterTypes()) {
        fits &= valuesOf(parameter) != null;
      }
      if (fits && (found == null || constructor.getParameterCount() > found.getParameterCount())) {
        found = constructor;
      }
    }
    if (found == null) {
      throw new IllegalArgumentException(
        type.getSimpleName() +
          " needs a constructor whose parameters are ints, booleans, Strings, Colors or enums."
      );
    }
    return found;
  }

  /** Calls the methods of one class of critters. */
  private final class Species implements Behavior {

    private final Constructor<?> constructor;

    Species(Constructor<?> constructor) {
      this.constructor = constructor;
    }

    int argumentLists() {
      int lists = 1;
      for (Class<?> type : constructor.getParameterTypes()) {
        lists *= valuesOf(type).length;
      }
      return lists;
    }

    @Override
    public void born(int slot, int argumentList) {
      Object[] arguments = new Object[constructor.getParameterCount()];
      for (int index = 0, rest = argumentList; index < arguments.length; index++) {
        Object[] values = valuesOf(constructor.getParameterTypes()[index]);
        arguments[index] = values[rest % values.length];
        rest /= values.length;
      }
      try {
        critters[slot] = (Critter) constructor.newInstance(arguments);
      } catch (InvocationTargetException failure) {
        throw failure.getCause() instanceof RuntimeException own
          ? own
          : new IllegalStateException(failure.getCause());
      } catch (ReflectiveOperationException failure) {
        throw new IllegalArgumentException(
          constructor.getName() + " must not be abstract, and its constructor must be public."
        );
      }
    }

    @Override
    public int move(int slot, int view) {
      return required(critters[slot].getMove(new Info(view)), "getMove").ordinal();
    }

    @Override
    public void show(int slot) {
      colors[slot] = required(critters[slot].getColor(), "getColor");
      texts[slot] = required(critters[slot].toString(), "toString");
    }

    private <T> T required(T answer, String method) {
      if (answer != null) {
        return answer;
      }
      RuntimeException fault = new NullPointerException(
        constructor.getName() + "'s " + method + " returned null."
      );
      // The calls that led here are all the simulator's, and would point at the wrong file.
      fault.setStackTrace(new StackTraceElement[0]);
      throw fault;
    }
  }

  /** It has the methods of every edition, and CritterInfo shows those of yours. */
  private static final class Info extends PackedView implements CritterInfo {

    private static final String[] HEADINGS = { "NORTH", "EAST", "SOUTH", "WEST" };

    Info(int bits) {
      super(bits);
    }

    private Critter.Neighbor neighbor(int side) {
      return Critter.Neighbor.values()[neighborAt(side)];
    }

    private static Critter.Direction direction(int heading) {
      return Critter.Direction.valueOf(HEADINGS[heading]);
    }

    public Critter.Neighbor getFront() {
      return neighbor(0);
    }

    public Critter.Neighbor getRight() {
      return neighbor(1);
    }

    public Critter.Neighbor getBack() {
      return neighbor(2);
    }

    public Critter.Neighbor getLeft() {
      return neighbor(3);
    }

    public Critter.Direction getDirection() {
      return direction(heading());
    }

    public Critter.Direction getFrontDirection() {
      return direction(neighborHeadingAt(0));
    }

    public Critter.Direction getRightDirection() {
      return direction(neighborHeadingAt(1));
    }

    public Critter.Direction getBackDirection() {
      return direction(neighborHeadingAt(2));
    }

    public Critter.Direction getLeftDirection() {
      return direction(neighborHeadingAt(3));
    }
  }
}
