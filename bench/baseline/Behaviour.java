import java.awt.Color;
import java.util.Random;
import java.util.function.IntFunction;

/** The tests that a course would write: random views, a count of turns, colours and text. */
public final class Behaviour {

  private static final int MOVES = 10_000;

  private record Facing(Critter.Neighbor getFront) implements CritterInfo {
    public Critter.Neighbor getBack() {
      return Critter.Neighbor.EMPTY;
    }

    public Critter.Neighbor getLeft() {
      return Critter.Neighbor.EMPTY;
    }

    public Critter.Neighbor getRight() {
      return Critter.Neighbor.EMPTY;
    }

    public Critter.Direction getDirection() {
      return Critter.Direction.NORTH;
    }

    public int getInfectCount() {
      return 0;
    }
  }

  private Behaviour() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    bear();
    lion();
    tiger();
    husky();
  }

  static void bear() throws ReflectiveOperationException {
    var constructor = Class.forName("Bear").getConstructor(boolean.class);
    Critter bear = (Critter) constructor.newInstance(true);
    looks(bear, Color.WHITE, "B");
    looks((Critter) constructor.newInstance(false), Color.BLACK, "B");
    require(bear.getMove(new Facing(Critter.Neighbor.EMPTY)) == Critter.Action.HOP);
    require(bear.getMove(new Facing(Critter.Neighbor.OTHER)) == Critter.Action.INFECT);
    int lefts = 0;
    for (int move = 0; move < MOVES; move++) {
      lefts += bear.getMove(new Facing(Critter.Neighbor.WALL)) == Critter.Action.LEFT ? 1 : 0;
    }
    require(Math.abs(lefts - MOVES / 2) < 300);
  }

  static void lion() throws ReflectiveOperationException {
    Critter lion = make("Lion");
    looks(lion, Color.RED, "L");
    follows(lion, Critter.Neighbor.EMPTY, Critter.Action.HOP, step ->
      step % 4 < 2 ? Critter.Action.LEFT : Critter.Action.RIGHT
    );
  }

  static void tiger() throws ReflectiveOperationException {
    Critter tiger = make("Tiger");
    looks(tiger, Color.YELLOW, "T");
    follows(tiger, Critter.Neighbor.WALL, Critter.Action.RIGHT, step ->
      step % 6 < 5 ? Critter.Action.HOP : Critter.Action.LEFT
    );
  }

  static void husky() throws ReflectiveOperationException {
    Critter husky = make("Husky");
    Random random = new Random(1);
    for (int move = 0; move < MOVES; move++) {
      require(husky.getMove(new Facing(Critter.Neighbor.values()[random.nextInt(4)])) != null);
    }
    require(husky.getColor() != null && husky.toString() != null);
  }

  private static void follows(
    Critter critter,
    Critter.Neighbor thing,
    Critter.Action answer,
    IntFunction<?> pattern
  ) {
    Random random = new Random(1);
    for (int move = 0, step = 0; move < MOVES; move++) {
      Critter.Neighbor front = Critter.Neighbor.values()[random.nextInt(4)];
      Object expected =
        front == Critter.Neighbor.OTHER
          ? Critter.Action.INFECT
          : front == thing
            ? answer
            : pattern.apply(step++);
      require(critter.getMove(new Facing(front)) == expected);
    }
  }

  private static Critter make(String name) throws ReflectiveOperationException {
    return (Critter) Class.forName(name).getConstructor().newInstance();
  }

  private static void looks(Critter critter, Color color, String text) {
    require(color.equals(critter.getColor()) && text.equals(critter.toString()));
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new AssertionError();
    }
  }
}
