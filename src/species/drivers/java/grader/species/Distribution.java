package grader.species;

import grader.guest.Feed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All that a critter may do from one state for one input, with the odds. The twin of distribution.ts. */
final class Distribution {

  record Outcome(int answer, RestorableCritter.State next) {
    // A record's own are made when first called, which takes longer than a whole exploration.
    @Override
    public boolean equals(Object other) {
      return (
        other instanceof Outcome that &&
        answer == that.answer &&
        (next == null ? that.next == null : next.equals(that.next))
      );
    }

    @Override
    public int hashCode() {
      return next == null ? answer : answer + next.hashCode();
    }
  }

  /** The draws so far, each within its own interval. Null stands for no draws. */
  private record Draws(Draws before, int count, double low, double high) {
    boolean holds(int salt) {
      double fraction = Feed.filler(salt, count - 1);
      return fraction >= low && fraction < high && (before == null || before.holds(salt));
    }
  }

  private record Leaf(Draws draws, Outcome outcome) {}

  private static final int CELLS = 1 << 22;
  private static final int MANY_POINTS = 1024;
  private static final int FEW_POINTS = 64;
  private static final double NEGLIGIBLE = 1e-6;
  private static final int MOST_OUTCOMES = 128;
  private static final int MOST_DRAWS = 24;
  private static final int SAMPLED_BIRTHS = 4;

  final Map<Outcome, Double> chances = new LinkedHashMap<>();
  int bitsRead;

  private final RestorableCritter critter;
  private final RestorableCritter.State from;
  private final int input;
  private final int probes;
  private final List<Leaf> leaves = new ArrayList<>();
  private boolean read;
  private int cuts;
  private boolean tooManyOutcomes;
  private boolean incomplete;

  Distribution(
    RestorableCritter critter,
    RestorableCritter.State from,
    int input,
    boolean read,
    int probes
  ) {
    this.critter = critter;
    this.from = from;
    this.input = input;
    this.read = read;
    this.probes = probes;
    followAll();
    if (tooManyOutcomes && read) {
      // It keeps the number that it drew. Compute only each answer's probability.
      this.read = tooManyOutcomes = false;
      followAll();
    }
    if (from == null && probes > 0 && (hasFailed() || this.read != read)) {
      sampleBirths(read);
    } else if (hasFailed()) {
      Map<Outcome, Double> seen = new LinkedHashMap<>(chances);
      chances.clear();
      for (Map.Entry<Outcome, Double> entry : seen.entrySet()) {
        add(new Outcome(entry.getKey().answer(), null), entry.getValue());
      }
      add(new Outcome(CritterCaller.SKIPPED, null), 0);
    }
  }

  private boolean hasFailed() {
    return tooManyOutcomes || incomplete;
  }

  private void followAll() {
    chances.clear();
    leaves.clear();
    cuts = 0;
    follow(null, 1);
    for (int salt = 1; salt <= probes * Math.min(cuts, 4) && !hasFailed(); salt++) {
      for (Leaf leaf : leaves) {
        if (leaf.draws().holds(salt)) {
          incomplete |= !outcomeOf(step(new double[0], salt)).equals(leaf.outcome());
          break;
        }
      }
    }
  }

  /** A few real births still show odds that do not depend on what was drawn at birth. */
  private void sampleBirths(boolean wanted) {
    read = wanted;
    chances.clear();
    for (int salt = 1; salt <= SAMPLED_BIRTHS; salt++) {
      add(outcomeOf(step(new double[0], salt)), 1.0 / SAMPLED_BIRTHS);
    }
    add(new Outcome(CritterCaller.SKIPPED, null), 0);
  }

  private void follow(Draws draws, double chance) {
    int count = draws == null ? 0 : draws.count();
    double[] drawn = new double[count];
    for (Draws one = draws; one != null; one = one.before()) {
      drawn[one.count() - 1] = one.low() + (one.high() - one.low()) * Feed.filler(-1, one.count());
    }
    RestorableCritter.Step step = step(drawn, 0);
    if (step.draws() <= count || probes == 0 || count == MOST_DRAWS) {
      addLeaf(draws, step, chance);
      incomplete |= step.draws() > count;
    } else if (chance < NEGLIGIBLE) {
      return;
    } else if (step.ways() == Feed.WIDE) {
      cutIntoIntervals(draws, drawn, chance);
    } else {
      for (int way = 0, ways = step.ways(); way < ways && !hasFailed(); way++) {
        follow(new Draws(draws, count + 1, (double) way / ways, (way + 1.0) / ways), chance / ways);
      }
    }
  }

  /** Finds where the outcome changes as the next fraction goes from 0 to 1. */
  private void cutIntoIntervals(Draws draws, double[] drawn, double chance) {
    cuts++;
    critter.marks |= RestorableCritter.PROBED;
    int points = critter.fineCutsLeft-- > 0 ? MANY_POINTS : FEW_POINTS;
    TreeMap<Integer, RestorableCritter.Step> intervals = new TreeMap<>();
    RestorableCritter.Step last = at(drawn, 0);
    intervals.put(0, last);
    for (int point = 0, cell = 0; point <= points && !hasFailed(); point++) {
      int next = Math.min(CELLS - 1, (2 * point + 1) * (CELLS / points / 2));
      RestorableCritter.Step step = at(drawn, next);
      bisect(drawn, intervals, cell, last, next, step);
      cell = next;
      last = step;
    }
    for (Map.Entry<Integer, RestorableCritter.Step> interval : intervals.entrySet()) {
      Integer end = intervals.higherKey(interval.getKey());
      double low = (double) interval.getKey() / CELLS;
      double high = end == null ? 1 : (double) end / CELLS;
      if (high - low < NEGLIGIBLE) {
        continue;
      }
      if (high - low < 2.0 / FEW_POINTS) {
        critter.fineCutsLeft = Integer.MAX_VALUE;
      }
      Draws within = new Draws(draws, drawn.length + 1, low, high);
      if (interval.getValue().draws() <= within.count() || hasFailed()) {
        addLeaf(within, interval.getValue(), chance * (high - low));
      } else {
        follow(within, chance * (high - low));
      }
    }
  }

  private void bisect(
    double[] drawn,
    Map<Integer, RestorableCritter.Step> intervals,
    int low,
    RestorableCritter.Step below,
    int high,
    RestorableCritter.Step above
  ) {
    if (
      hasFailed() || (below.draws() == above.draws() && outcomeOf(below).equals(outcomeOf(above)))
    ) {
      return;
    }
    if (high == low + 1) {
      intervals.put(high, above);
      tooManyOutcomes = intervals.size() > MOST_OUTCOMES;
      return;
    }
    int middle = (low + high) / 2;
    RestorableCritter.Step between = at(drawn, middle);
    bisect(drawn, intervals, low, below, middle, between);
    bisect(drawn, intervals, middle, between, high, above);
  }

  /** Never a round number, since a real draw all but never is one. */
  private RestorableCritter.Step at(double[] drawn, int cell) {
    double[] longer = Arrays.copyOf(drawn, drawn.length + 1);
    longer[drawn.length] = (cell + Feed.filler(-2, cell)) / CELLS;
    return step(longer, 0);
  }

  private RestorableCritter.Step step(double[] drawn, int salt) {
    RestorableCritter.Step step = critter.step(from, input, drawn, salt, read);
    bitsRead |= step.bitsRead();
    incomplete |= step.uncontrolledRandom() || step.answer() == CritterCaller.SKIPPED;
    return step;
  }

  private static Outcome outcomeOf(RestorableCritter.Step step) {
    return new Outcome(step.answer(), step.next());
  }

  private void addLeaf(Draws draws, RestorableCritter.Step step, double chance) {
    leaves.add(new Leaf(draws, outcomeOf(step)));
    add(outcomeOf(step), chance);
  }

  private void add(Outcome outcome, double chance) {
    Double known = chances.put(outcome, chance);
    if (known != null) {
      chances.put(outcome, known + chance);
    }
    tooManyOutcomes |= chances.size() > MOST_OUTCOMES;
  }
}
