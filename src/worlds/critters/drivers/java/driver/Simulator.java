import grader.guest.Stream;
import java.util.Arrays;

/** The world of simulator.ts, draw for draw. The grader replays what is played here, and compares. */
final class Simulator {

  record Rules(int edition, boolean orderByInfectCount, boolean safe, int infectPercent) {}

  /** A square holds WALL, EMPTY, or this plus the species of its critter. */
  private static final int CRITTER = 2;

  private static final int LAST_ORDER_GROUP = 10;

  int digest;

  private final Rules rules;
  private final Behavior[] behaviors;
  private final boolean[] takesBoolean;
  private final Stream chance;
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

  Simulator(
    Rules rules,
    int width,
    int height,
    int each,
    Behavior[] behaviors,
    boolean[] takesBoolean,
    Stream chance
  ) {
    this.rules = rules;
    this.behaviors = behaviors;
    this.takesBoolean = takesBoolean;
    this.chance = chance;
    int count = each * behaviors.length;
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

    Arrays.fill(grid, View.WALL);
    int[] squares = new int[width * height];
    for (int i = 0; i < squares.length; i++) {
      squares[i] = (i / width + 1) * stride + (i % width) + 1;
      grid[squares[i]] = View.EMPTY;
    }
    for (int slot = 0; slot < count; slot++) {
      int drawn = slot + chance.below(squares.length - slot);
      square[slot] = squares[drawn];
      squares[drawn] = squares[slot];
      occupant[square[slot]] = slot;
      heading[slot] = chance.below(4);
      shuffled[slot] = slot;
    }
    for (int slot = 0; slot < count; slot++) {
      bear(slot, slot / each);
    }
    show();
  }

  void playRound() {
    round++;
    for (int slot : turnOrder()) {
      if (bornIn[slot] != round) {
        takeTurn(slot);
      }
    }
    show();
  }

  private int[] turnOrder() {
    for (int last = shuffled.length - 1; last > 0; last--) {
      int drawn = chance.below(last + 1);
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
    if (action == View.HOP && (view & 3) == View.EMPTY) {
      grid[target] = grid[square[slot]];
      grid[square[slot]] = View.EMPTY;
      occupant[target] = slot;
      square[slot] = target;
      hoppedIn[slot] = round;
    } else if (action == View.INFECT && (view & 3) == View.OTHER) {
      infect(slot, occupant[target]);
    } else {
      heading[slot] = View.headingAfter(heading[slot], action);
    }
  }

  private void infect(int attacker, int victim) {
    if (rules.safe() && (bornIn[victim] == round || hoppedIn[victim] == round)) {
      return;
    }
    boolean certain = rules.infectPercent() == 100 || hoppedIn[attacker] == round - 1;
    if (!certain && chance.below(100) >= rules.infectPercent()) {
      return;
    }
    infects[attacker] = Math.min(infects[attacker] + 1, View.MOST_EXTRAS);
    bear(victim, species[attacker]);
  }

  private void bear(int slot, int kind) {
    species[slot] = kind;
    grid[square[slot]] = CRITTER + kind;
    bornIn[slot] = round;
    hoppedIn[slot] = -1;
    behaviors[kind].born(slot, takesBoolean[kind] && chance.below(2) == 1);
  }

  private byte[] sightOf(int kind) {
    byte[] sight = new byte[CRITTER + behaviors.length];
    Arrays.fill(sight, (byte) View.OTHER);
    sight[View.WALL] = View.WALL;
    sight[View.EMPTY] = View.EMPTY;
    sight[CRITTER + kind] = View.SAME;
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
    int extras =
      rules.edition() == View.INFECT_COUNT ? infects[slot] : stancesAround(slot, neighbors);
    return neighbors | (heading[slot] << View.HEADING_SHIFT) | (extras << View.EXTRAS_SHIFT);
  }

  private int stancesAround(int slot, int neighbors) {
    int threats = 0;
    int headings = 0;
    for (int side = 0; side < 4; side++) {
      int neighbor = (neighbors >> (2 * side)) & 3;
      if (neighbor < View.SAME) {
        continue;
      }
      int way = (heading[slot] + side) & 3;
      int theirs = heading[occupant[square[slot] + ahead[way]]];
      if (neighbor == View.OTHER && theirs == (way ^ 2)) {
        threats |= 1 << side;
      }
      headings |= theirs << (2 * side);
    }
    return rules.edition() == View.THREAT ? threats : headings;
  }

  private void show() {
    for (int slot = 0; slot < species.length; slot++) {
      behaviors[species[slot]].show(slot);
    }
  }
}
