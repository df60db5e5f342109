package simulator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The rules of the world. The grader's simulator.ts is its twin, and must reach the same digest. */
public final class Simulator {

  public record Rules(int mealsASleep, int leastSleep, int mostSleep, int matingRounds) {}

  public record Entrant(Behavior behavior, int count, int argumentLists) {}

  private static final int SQUARES_A_FIRST_FOOD = 20;
  private static final int ROUNDS_A_NEW_FOOD = 50;
  private static final int FORFEIT = 3;

  /** By attack, the one that it beats. */
  private static final int[] BEATS = { 2, 0, 1 };

  private static final int[] ACROSS = { 0, 0, 1, -1, 0 };
  private static final int[] DOWN = { -1, 1, 0, 0, 0 };

  /** A hash of every turn so far. */
  public int digest;

  /** The living, and those that died in their sleep and are yet to be woken. */
  public final List<Animal> animals = new ArrayList<>();

  /** By square. */
  public final boolean[] food;

  /** By species. */
  public final int[] alive;

  public final int[] kills;
  public final int[] meals;

  private final Rules rules;
  private final int width;
  private final int height;
  private final Entrant[] entrants;
  private final IntUnaryOperator below;
  private final Animal[] occupants;

  /** By square, the round in which a critter last left it. Its food shows only after the redraw. */
  private final int[] leftIn;

  private int round;
  private int births;
  private int population;

  /** The critters must fit. `below` gives a random number from 0 up to, but not including, its argument. */
  public Simulator(Rules rules, int width, int height, Entrant[] entrants, IntUnaryOperator below) {
    this.rules = rules;
    this.width = width;
    this.height = height;
    this.entrants = entrants;
    this.below = below;
    food = new boolean[width * height];
    occupants = new Animal[food.length];
    leftIn = new int[food.length];
    alive = new int[entrants.length];
    kills = new int[entrants.length];
    meals = new int[entrants.length];
    for (int left = food.length / SQUARES_A_FIRST_FOOD; left > 0; left--) {
      food[below.applyAsInt(food.length)] = true;
    }
    for (int species = 0; species < entrants.length; species++) {
      for (int made = 0; made < entrants[species].count(); made++) {
        add(species, freeSquare());
      }
    }
    redraw();
  }

  public void playRound() {
    round++;
    List<Animal> order = new ArrayList<>(animals);
    order.removeIf(animal -> !animal.alive);
    for (int last = order.size() - 1; last > 0; last--) {
      Collections.swap(order, last, below.applyAsInt(last + 1));
    }
    for (Animal animal : order) {
      if (animal.alive) {
        playTurn(animal);
      }
    }
    runTimers();
    if (round % ROUNDS_A_NEW_FOOD == 0 && population < food.length) {
      food[freeSquare()] = true;
    }
    redraw();
  }

  private void add(int species, int square) {
    Animal animal = new Animal(births++, species);
    animal.senses.width = width;
    animal.senses.height = height;
    place(animal, square);
    occupants[square] = animal;
    animals.add(animal);
    alive[species]++;
    population++;
    behaviorOf(animal).born(animal, below.applyAsInt(entrants[species].argumentLists()));
  }

  private void redraw() {
    for (Animal animal : animals) {
      if (animal.alive) {
        animal.text = behaviorOf(animal).textOf(animal);
        behaviorOf(animal).show(animal);
      }
    }
  }

  private int freeSquare() {
    int square;
    do {
      square = below.applyAsInt(food.length);
    } while (occupants[square] != null);
    return square;
  }

  /** All edges wrap. */
  private int squareFrom(int square, int across, int down) {
    int x = (square % width) + across;
    int y = square / width + down;
    return (
      (y < 0 ? height - 1 : y == height ? 0 : y) * width + (x < 0 ? width - 1 : x == width ? 0 : x)
    );
  }

  private Behavior behaviorOf(Animal animal) {
    return entrants[animal.species].behavior();
  }

  private int act(Animal animal, int method, String opponent) {
    return Math.max(Behavior.NULL, behaviorOf(animal).act(animal, method, opponent));
  }

  private void playTurn(Animal animal) {
    place(animal, animal.square);
    for (int side = 0; side <= Behavior.CENTER; side++) {
      int square = squareFrom(animal.square, ACROSS[side], DOWN[side]);
      boolean showsFood = food[square] && leftIn[square] != round;
      animal.senses.neighbors[side] =
        occupants[square] != null ? occupants[square].text : showsFood ? "." : " ";
    }
    if (animal.sleep > 0 || animal.mating > 0) {
      return;
    }
    int answer = act(animal, Behavior.MOVE, null);
    int move = answer < 0 ? Behavior.CENTER : answer;
    int target = squareFrom(animal.square, ACROSS[move], DOWN[move]);
    Animal other = occupants[target];
    if (other == null) {
      leave(animal, target);
      occupants[target] = animal;
    } else if (other.species != animal.species) {
      fight(animal, other);
    } else if (other != animal && animal.partner == null && other.partner == null) {
      beginMating(animal, other);
    }
    if (animal.alive && food[animal.square] && act(animal, Behavior.EAT, null) == 1) {
      feed(animal);
    }
    digest = digest * 31 + animal.id * 7 + animal.square * 3 + animal.sleep + population;
  }

  private void place(Animal animal, int square) {
    animal.square = square;
    animal.senses.x = square % width;
    animal.senses.y = square / width;
  }

  private void leave(Animal animal, int target) {
    occupants[animal.square] = null;
    leftIn[animal.square] = round;
    place(animal, target);
  }

  private void beginMating(Animal mover, Animal other) {
    mover.partner = other;
    other.partner = mover;
    mover.mating = other.mating = rules.matingRounds();
    act(mover, Behavior.MATE, null);
    act(other, Behavior.MATE, null);
  }

  private void fight(Animal attacker, Animal defender) {
    leave(attacker, defender.square);
    int attack = act(attacker, Behavior.FIGHT, behaviorOf(defender).textOf(defender));
    int defence = act(defender, Behavior.FIGHT, behaviorOf(attacker).textOf(attacker));
    boolean wins = defender.sleep > 0 || defender.mating > 0 || attackerWins(attack, defence);
    Animal winner = wins ? attacker : defender;
    Animal loser = wins ? defender : attacker;
    act(winner, Behavior.WIN, null);
    act(loser, Behavior.LOSE, null);
    if (loser.mating > 0) {
      loser.mating = loser.partner.mating = 0;
      act(loser.partner, Behavior.MATE_END, null);
    }
    loser.alive = false;
    occupants[winner.square] = winner;
    population--;
    alive[loser.species]--;
    kills[winner.species]++;
  }

  private boolean attackerWins(int attack, int defence) {
    if (attack == defence) {
      return below.applyAsInt(2) == 0;
    }
    return defence == FORFEIT || (attack >= 0 && attack != FORFEIT && BEATS[attack] == defence);
  }

  private void feed(Animal animal) {
    food[animal.square] = false;
    meals[animal.species]++;
    if (++animal.meals % rules.mealsASleep() == 0) {
      animal.sleep =
        rules.leastSleep() + below.applyAsInt(rules.mostSleep() - rules.leastSleep() + 1);
      act(animal, Behavior.SLEEP, null);
    }
  }

  private void runTimers() {
    // A baby that joins the list during this loop has no timer yet.
    for (int index = 0; index < animals.size(); index++) {
      Animal animal = animals.get(index);
      if (animal.sleep > 0 && --animal.sleep == 0) {
        act(animal, Behavior.WAKEUP, null);
      }
      if (animal.mating > 0 && --animal.mating == 0 && animal.partner.mating == 0) {
        endMating(animal.partner, animal);
      }
    }
    animals.removeIf(animal -> !animal.alive && animal.sleep == 0);
  }

  private void endMating(Animal first, Animal second) {
    List<Integer> free = new ArrayList<>();
    for (Animal parent : List.of(first, second)) {
      for (int place = 0; place < 9; place++) {
        int square = squareFrom(parent.square, (place % 3) - 1, place / 3 - 1);
        if (occupants[square] == null && !free.contains(square)) {
          free.add(square);
        }
      }
    }
    if (population < food.length) {
      add(first.species, free.isEmpty() ? freeSquare() : free.get(below.applyAsInt(free.size())));
    }
    act(first, Behavior.MATE_END, null);
    act(second, Behavior.MATE_END, null);
  }
}
