package simulator;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The world of simulator.ts, draw for draw. The grader replays what is played here, and compares.
 * This package is also part of the Java starter, so it uses nothing but the JDK.
 */
public final class Simulator {

  public record Rules(int edition, boolean orderByInfectCount, boolean safe, int infectPercent) {}

  /** One species. With `allEditions`, its views answer the methods of every edition. */
  public record Entrant(Behavior behavior, int count, int argumentLists, boolean allEditions) {}

  /** A square holds WALL, EMPTY, or this plus the species of its critter. */
  private static final int CRITTER = 2;

  private static final int LAST_ORDER_GROUP = 10;

  public int digest;

  private final Rules rules;
  private final Behavior[] behaviors;
  private final Entrant[] entrants;
  private final IntUnaryOperator below;
  private final int[] grid;
  private final int[] occupant;
  private final byte[][] sights;
  private final int stride;
  private final int[] ahead;
  private final int[] square;
  private final int[] heading;
  private final int[] species;
  private final int[] infects;
  private final int[] bornIn;
  private final int[] hoppedIn;
  private final int[] shuffled;
  private final int[] sorted;
  private int round;

  /** `below` gives a random number from 0 up to, but not including, its argument. */
  public Simulator(Rules rules, int width, int height, Entrant[] entrants, IntUnaryOperator below) {
    this.rules = rules;
    this.entrants = entrants;
    this.below = below;
    behaviors = new Behavior[entrants.length];
    int count = 0;
    for (int kind = 0; kind < entrants.length; kind++) {
      behaviors[kind] = entrants[kind].behavior();
      count += entrants[kind].count();
    }
    stride = width + 2;
    grid = new int[stride * (height + 2)];
    occupant = new int[grid.length];
    sights = new byte[behaviors.length][];
    for (int kind = 0; kind < behaviors.length; kind++) {
      sights[kind] = sightOf(kind);
    }
    ahead = new int[] { -stride, 1, stride, -1 };
    square = new int[count];
    heading = new int[count];
    species = new int[count];
    infects = new int[count];
    bornIn = new int[count];
    hoppedIn = new int[count];
    shuffled = new int[count];
    sorted = new int[count];

    Arrays.fill(grid, PackedView.WALL);
    int[] squares = new int[width * height];
    for (int i = 0; i < squares.length; i++) {
      squares[i] = (i / width + 1) * stride + (i % width) + 1;
      grid[squares[i]] = PackedView.EMPTY;
    }
    for (int slot = 0; slot < count; slot++) {
      int drawn = slot + below.applyAsInt(squares.length - slot);
      square[slot] = squares[drawn];
      squares[drawn] = squares[slot];
      occupant[square[slot]] = slot;
      heading[slot] = below.applyAsInt(4);
      shuffled[slot] = slot;
    }
    for (int kind = 0, slot = 0; kind < entrants.length; kind++) {
      for (int left = entrants[kind].count(); left > 0; left--) {
        bear(slot++, kind);
      }
    }
    show();
  }

  public void playRound() {
    round++;
    for (int slot : turnOrder()) {
      if (bornIn[slot] != round) {
        takeTurn(slot);
      }
    }
    show();
  }

  /** The population never changes, so the slots are the numbers below this. */
  public int slots() {
    return species.length;
  }

  public int speciesOf(int slot) {
    return species[slot];
  }

  public int xOf(int slot) {
    return (square[slot] % stride) - 1;
  }

  public int yOf(int slot) {
    return square[slot] / stride - 1;
  }

  public int headingOf(int slot) {
    return heading[slot];
  }

  private int[] turnOrder() {
    for (int last = shuffled.length - 1; last > 0; last--) {
      int drawn = below.applyAsInt(last + 1);
      int slot = shuffled[drawn];
      shuffled[drawn] = shuffled[last];
      shuffled[last] = slot;
    }
    if (!rules.orderByInfectCount()) {
      return shuffled;
    }
    int[] starts = new int[LAST_ORDER_GROUP + 2];
    for (int count : infects) {
      starts[Math.min(count, LAST_ORDER_GROUP) + 1]++;
    }
    for (int group = 1; group < starts.length; group++) {
      starts[group] += starts[group - 1];
    }
    for (int slot : shuffled) {
      sorted[starts[Math.min(infects[slot], LAST_ORDER_GROUP)]++] = slot;
    }
    return sorted;
  }

  private void takeTurn(int slot) {
    int view = viewOf(slot);
    int action = behaviors[species[slot]].move(slot, view);
    digest = (digest ^ view) * 0x01000193 + slot * 8 + action;
    int target = square[slot] + ahead[heading[slot]];
    if (action == PackedView.HOP && (view & 3) == PackedView.EMPTY) {
      grid[target] = grid[square[slot]];
      grid[square[slot]] = PackedView.EMPTY;
      occupant[target] = slot;
      square[slot] = target;
      hoppedIn[slot] = round;
    } else if (action == PackedView.INFECT && (view & 3) == PackedView.OTHER) {
      infect(slot, occupant[target]);
    } else {
      heading[slot] = PackedView.headingAfter(heading[slot], action);
    }
  }

  private void infect(int attacker, int victim) {
    if (rules.safe() && (bornIn[victim] == round || hoppedIn[victim] == round)) {
      return;
    }
    boolean certain = rules.infectPercent() == 100 || hoppedIn[attacker] == round - 1;
    if (!certain && below.applyAsInt(100) >= rules.infectPercent()) {
      return;
    }
    infects[attacker] = Math.min(infects[attacker] + 1, PackedView.MOST_EXTRAS);
    bear(victim, species[attacker]);
  }

  private void bear(int slot, int kind) {
    species[slot] = kind;
    grid[square[slot]] = CRITTER + kind;
    bornIn[slot] = round;
    hoppedIn[slot] = -1;
    int lists = entrants[kind].argumentLists();
    behaviors[kind].born(slot, lists > 1 ? below.applyAsInt(lists) : 0);
  }

  private byte[] sightOf(int kind) {
    byte[] sight = new byte[CRITTER + behaviors.length];
    Arrays.fill(sight, (byte) PackedView.OTHER);
    sight[PackedView.WALL] = PackedView.WALL;
    sight[PackedView.EMPTY] = PackedView.EMPTY;
    sight[CRITTER + kind] = PackedView.SAME;
    return sight;
  }

  private int viewOf(int slot) {
    int at = square[slot];
    byte[] sight = sights[species[slot]];
    int fromNorth =
      sight[grid[at - stride]] |
      (sight[grid[at + 1]] << 2) |
      (sight[grid[at + stride]] << 4) |
      (sight[grid[at - 1]] << 6);
    int neighbors = ((fromNorth | (fromNorth << 8)) >> (2 * heading[slot])) & 255;
    int view = neighbors | (heading[slot] << PackedView.HEADING_SHIFT);
    if (entrants[species[slot]].allEditions()) {
      int headings = extrasAround(slot, neighbors, false);
      return PackedView.forAllEditions(view | (headings << PackedView.EXTRAS_SHIFT), infects[slot]);
    }
    int extras =
      rules.edition() == PackedView.INFECT_COUNT
        ? infects[slot]
        : extrasAround(slot, neighbors, rules.edition() == PackedView.THREAT);
    return view | (extras << PackedView.EXTRAS_SHIFT);
  }

  private int extrasAround(int slot, int neighbors, boolean asThreats) {
    int threats = 0;
    int headings = 0;
    for (int side = 0; side < 4; side++) {
      int neighbor = (neighbors >> (2 * side)) & 3;
      if (neighbor < PackedView.SAME) {
        continue;
      }
      int way = (heading[slot] + side) & 3;
      int theirs = heading[occupant[square[slot] + ahead[way]]];
      if (neighbor == PackedView.OTHER && theirs == (way ^ 2)) {
        threats |= 1 << side;
      }
      headings |= theirs << (2 * side);
    }
    return asThreats ? threats : headings;
  }

  private void show() {
    for (int slot = 0; slot < species.length; slot++) {
      behaviors[species[slot]].show(slot);
    }
  }
}
