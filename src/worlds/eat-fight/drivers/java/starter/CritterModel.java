import java.awt.Color;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import simulator.Animal;
import simulator.Behavior;
import simulator.ShownWorld;
import simulator.Simulator;

/** Plays your critters in the same engine as the grader does. */
public class CritterModel implements ShownWorld {

  private final int[] points;
  private final int width;
  private final int height;
  private final Random random;
  private final List<String> names = new ArrayList<>();

  /** Both are by the animal's id. */
  private final List<Critter> critters = new ArrayList<>();

  private final List<Color> colors = new ArrayList<>();
  private final Simulator simulator;

  /** The points are for each living critter, each kill and each meal. */
  public CritterModel(
    Simulator.Rules rules,
    int[] points,
    int width,
    int height,
    Map<Class<? extends Critter>, Integer> counts,
    Random random
  ) {
    this.points = points;
    this.width = width;
    this.height = height;
    this.random = random;
    List<Simulator.Entrant> entrants = new ArrayList<>();
    int total = 0;
    for (Class<? extends Critter> type : counts.keySet()) {
      entrants.add(new Simulator.Entrant(new Species(type), counts.get(type), 1));
      names.add(type.getSimpleName());
      total += counts.get(type);
    }
    if (width < 1 || height < 1 || total > width * height) {
      throw new IllegalArgumentException(
        total + " critters do not fit in a world of " + width + " by " + height + "."
      );
    }
    simulator = new Simulator(
      rules,
      width,
      height,
      entrants.toArray(new Simulator.Entrant[0]),
      random::nextInt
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

  /** With `debug`, z is a critter that sleeps, and m one that mates. */
  @Override
  public List<Mark> marks(boolean debug) {
    List<Mark> marks = new ArrayList<>();
    for (int square = 0; square < simulator.food.length; square++) {
      if (simulator.food[square]) {
        marks.add(new Mark(square % width, square / width, ".", Color.BLACK));
      }
    }
    for (Animal animal : simulator.animals) {
      String state = animal.sleep > 0 ? "z" : animal.mating > 0 ? "m" : animal.text;
      if (animal.alive && animal.text != null) {
        marks.add(
          new Mark(
            animal.square % width,
            animal.square / width,
            debug ? state : animal.text,
            colors.get(animal.id)
          )
        );
      }
    }
    return marks;
  }

  @Override
  public Map<String, Integer> counts() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (int species = 0; species < names.size(); species++) {
      int alive = simulator.alive[species];
      counts.put(names.get(species) + " alive", alive);
      counts.put(
        names.get(species) + " score",
        alive * points[0] +
          simulator.kills[species] * points[1] +
          simulator.meals[species] * points[2]
      );
    }
    return counts;
  }

  private Object argumentOf(Class<?> type) {
    return switch (type.getSimpleName()) {
      case "boolean", "Boolean" -> random.nextBoolean();
      case "int", "Integer", "long" -> 1 + random.nextInt(9);
      case "String" -> String.valueOf((char) ('A' + random.nextInt(26))).intern();
      case "Color" -> new Color(random.nextInt(1 << 24));
      case "Attack", "Direction" -> type.getEnumConstants()[random.nextInt(4)];
      default -> throw new IllegalArgumentException(
        "A critter's constructor cannot take a " + type.getSimpleName() + "."
      );
    };
  }

  /** Calls the methods of one class of critters. */
  private final class Species implements Behavior {

    private final Constructor<?> constructor;

    /** Of several constructors, it uses the one with the most parameters. */
    Species(Class<?> type) {
      Constructor<?> longest = type.getDeclaredConstructors()[0];
      for (Constructor<?> one : type.getConstructors()) {
        longest = one.getParameterCount() >= longest.getParameterCount() ? one : longest;
      }
      constructor = longest;
    }

    @Override
    public void born(Animal animal, int argumentList) {
      List<Object> arguments = new ArrayList<>();
      for (Class<?> type : constructor.getParameterTypes()) {
        arguments.add(argumentOf(type));
      }
      try {
        critters.add((Critter) constructor.newInstance(arguments.toArray()));
      } catch (InvocationTargetException failure) {
        throw failure.getCause() instanceof RuntimeException own
          ? own
          : new IllegalStateException(failure.getCause());
      } catch (ReflectiveOperationException failure) {
        throw new IllegalArgumentException(
          constructor.getName() + " must not be abstract, and its constructor must be public."
        );
      }
      colors.add(Color.BLACK);
      critters.get(animal.id).simulatorSenses = animal.senses;
    }

    @Override
    public int act(Animal animal, int method, String opponent) {
      return CritterCalls.act(critters.get(animal.id), method, opponent);
    }

    @Override
    public String textOf(Animal animal) {
      return required(critters.get(animal.id).toString(), "toString").intern();
    }

    @Override
    public void show(Animal animal) {
      colors.set(animal.id, required(critters.get(animal.id).getColor(), "getColor"));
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
}
