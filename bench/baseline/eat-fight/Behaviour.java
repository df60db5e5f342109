import java.awt.Color;
import java.util.Random;

/** The tests that a course would write for the ant set: mixed calls, with the answers worked out beside them. */
public final class Behaviour {

  private static final int CALLS = 10_000;
  private static final int[] SQUARE = { 0, 2, 1, 3 };

  private Behaviour() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    Critter ant = (Critter) Class.forName("Ant").getConstructor(boolean.class).newInstance(true);
    Critter hippo = (Critter) Class.forName("Hippo").getConstructor(int.class).newInstance(4);
    Critter husky = make("Husky");
    Critter.Direction leg = null;
    for (int call = 0; call < CALLS; call++) {
      require(ant.getMove() == (call % 2 == 0 ? Critter.Direction.SOUTH : Critter.Direction.EAST));
      require(ant.eat() && ant.fight("S") == Critter.Attack.SCRATCH && ant.toString().equals("%"));
      require(
        hippo.getColor().equals(call < 4 ? Color.GRAY : Color.WHITE) && hippo.eat() == call < 4
      );
      Critter.Direction move = hippo.getMove();
      require(call % 5 == 0 || move == leg);
      leg = move;
      require(husky.fight("%") != null && husky.toString() != null);
    }
    flies(make("Bird"), false);
    flies(make("Vulture"), true);
  }

  private static void flies(Critter bird, boolean eats) {
    Random random = new Random(1);
    boolean hungry = eats;
    for (int call = 0; call < CALLS; call++) {
      int side = (call / 3) % 4;
      require(
        bird.getMove().ordinal() == SQUARE[side] &&
          bird.toString().equals("^>V<".substring(side, side + 1))
      );
      require(bird.eat() == hungry);
      hungry = random.nextBoolean() && bird.fight("%") == Critter.Attack.ROAR && eats;
    }
  }

  private static Critter make(String name) throws ReflectiveOperationException {
    return (Critter) Class.forName(name).getConstructor().newInstance();
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new AssertionError();
    }
  }
}
