import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Times the plain simulator, and prints the seconds and each species' mean count as JSON. Its
 * settings are system properties: see worlds.ts.
 */
public final class Worlds {

  private final Random random = new Random(1);
  private final List<Class<?>> species = new ArrayList<>();
  private final int each = Integer.getInteger("each");
  private final int rounds = Integer.getInteger("rounds");
  private final boolean shown = Boolean.getBoolean("shown");

  /** Kept, so that the compiler cannot leave out the calls that make it. */
  private int looks;

  private Worlds() throws ClassNotFoundException {
    for (String name : System.getProperty("species").split(",")) {
      species.add(Class.forName(name));
    }
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Worlds worlds = new Worlds();
    worlds.meansOf(Integer.getInteger("warmUp"));
    long start = System.nanoTime();
    double[] means = worlds.meansOf(Integer.getInteger("worlds"));
    double seconds = (System.nanoTime() - start) / 1e9;
    System.out.println("{\"seconds\":" + seconds + ",\"means\":" + Arrays.toString(means) + "}");
  }

  private double[] meansOf(int count) throws ReflectiveOperationException {
    double[] means = new double[species.size()];
    for (int index = 0; index < count; index++) {
      Simulator world = play();
      for (int kind = 0; kind < means.length; kind++) {
        means[kind] += (double) world.count(species.get(kind)) / count;
      }
    }
    return means;
  }

  private Simulator play() throws ReflectiveOperationException {
    Simulator world = new Simulator(
      Integer.getInteger("width"),
      Integer.getInteger("height"),
      random
    );
    for (Class<?> one : species) {
      for (int index = 0; index < each; index++) {
        world.add(one);
      }
    }
    for (int round = 0; round < rounds; round++) {
      world.playRound();
      if (shown) {
        looks += world.show();
      }
    }
    return world;
  }
}
