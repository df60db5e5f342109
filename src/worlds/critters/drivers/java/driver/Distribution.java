import grader.guest.Feed;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** All that a critter may do from one state in one view, with the odds. The twin of distribution.ts. */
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

  private static final int CELLS = 1 << 22;
  private static final int POINTS = 1024;
  private static final int NEGLIGIBLE_CELLS = 4;
  private static final int MOST_OUTCOMES = 128;
  private static final int MOST_DRAWS = 12;
  private static final int SAMPLED_BIRTHS = 4;
  private static final double[] NO_DRAWS = {};

  final Map<Outcome, Double> chances = new LinkedHashMap<>();
  int bitsRead;

  private final RestorableCritter critter;
  private final RestorableCritter.State from;
  private final int view;
  private final int probes;
  private boolean read;
  private boolean tooManyOutcomes;
  private boolean incomplete;

  Distribution(
    RestorableCritter critter,
    RestorableCritter.State from,
    int view,
    boolean read,
    int probes
  ) {
    this.critter = critter;
    this.from = from;
    this.view = view;
    this.read = read;
    this.probes = probes;
    follow(NO_DRAWS, 1);
    if (tooManyOutcomes && read) {
      // It keeps the number that it drew. Compute only each answer's probability.
      this.read = tooManyOutcomes = false;
      chances.clear();
      follow(NO_DRAWS, 1);
    }
    if (from == null && probes > 0 && (tooManyOutcomes || incomplete || this.read != read)) {
      sampleBirths(read);
    } else if (tooManyOutcomes || incomplete) {
      Map<Outcome, Double> seen = new LinkedHashMap<>(chances);
      chances.clear();
      for (Map.Entry<Outcome, Double> entry : seen.entrySet()) {
        add(new Outcome(entry.getKey().answer(), null), entry.getValue());
      }
      add(new Outcome(CritterCaller.SKIPPED, null), 0);
    }
  }

  /** A few real births still show odds that do not depend on what was drawn at birth. */
  private void sampleBirths(boolean wanted) {
    read = wanted;
    chances.clear();
    for (int birth = 0; birth < SAMPLED_BIRTHS; birth++) {
      add(outcomeOf(step(NO_DRAWS)), 1.0 / SAMPLED_BIRTHS);
    }
    add(new Outcome(CritterCaller.SKIPPED, null), 0);
  }

  private void follow(double[] drawn, double chance) {
    RestorableCritter.Step step = step(drawn);
    if (step.wanted() == 0 || probes == 0 || drawn.length == MOST_DRAWS) {
      add(outcomeOf(step), chance);
    } else if (step.wanted() == Feed.WIDE) {
      cutIntoIntervals(drawn, chance);
    } else {
      for (
        int way = 0, ways = step.wanted();
        way < ways && !tooManyOutcomes && !incomplete;
        way++
      ) {
        follow(with(drawn, (way + 0.5) / ways), chance / ways);
      }
    }
  }

  /** Finds where the outcome changes as a fraction goes from 0 to 1, and tests that at random. */
  private void cutIntoIntervals(double[] drawn, double chance) {
    critter.marks |= RestorableCritter.PROBED;
    TreeMap<Integer, Outcome> intervals = new TreeMap<>();
    Outcome last = at(drawn, 0);
    intervals.put(0, last);
    for (int point = 0, cell = 0; point <= POINTS && !tooManyOutcomes && !incomplete; point++) {
      int next = Math.min(CELLS - 1, (2 * point + 1) * (CELLS / POINTS / 2));
      Outcome outcome = at(drawn, next);
      bisect(drawn, intervals, cell, last, next, outcome);
      cell = next;
      last = outcome;
    }
    for (int probe = 0; probe < probes && !tooManyOutcomes && !incomplete; probe++) {
      int cell = mixed(CELLS + probe) >>> 10;
      incomplete |= !at(drawn, cell).equals(intervals.floorEntry(cell).getValue());
    }
    for (Map.Entry<Integer, Outcome> interval : intervals.entrySet()) {
      Integer end = intervals.higherKey(interval.getKey());
      int cells = (end == null ? CELLS : end) - interval.getKey();
      if (cells > NEGLIGIBLE_CELLS) {
        add(interval.getValue(), (chance * cells) / CELLS);
      }
    }
  }

  private void bisect(
    double[] drawn,
    Map<Integer, Outcome> intervals,
    int low,
    Outcome below,
    int high,
    Outcome above
  ) {
    if (tooManyOutcomes || incomplete || below.equals(above)) {
      return;
    }
    if (high == low + 1) {
      intervals.put(high, above);
      tooManyOutcomes = intervals.size() > MOST_OUTCOMES;
      return;
    }
    int middle = (low + high) / 2;
    Outcome between = at(drawn, middle);
    bisect(drawn, intervals, low, below, middle, between);
    bisect(drawn, intervals, middle, between, high, above);
  }

  /** Never a round number, since a real draw all but never is one. */
  private Outcome at(double[] drawn, int cell) {
    return outcomeOf(step(with(drawn, (cell + (mixed(cell) >>> 1) * 0x1.0p-31) / CELLS)));
  }

  /** The finaliser of MurmurHash3. */
  private static int mixed(int number) {
    int bits = number + 1;
    bits = (bits ^ (bits >>> 16)) * 0x85ebca6b;
    bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
    return bits ^ (bits >>> 16);
  }

  private RestorableCritter.Step step(double[] drawn) {
    RestorableCritter.Step step = critter.step(from, view, drawn, read);
    bitsRead |= step.bitsRead();
    return step;
  }

  private Outcome outcomeOf(RestorableCritter.Step step) {
    incomplete |=
      step.uncontrolledRandom() || step.wanted() != 0 || step.answer() == CritterCaller.SKIPPED;
    return new Outcome(step.answer(), step.next());
  }

  private void add(Outcome outcome, double chance) {
    Double known = chances.put(outcome, chance);
    if (known != null) {
      chances.put(outcome, known + chance);
    }
    tooManyOutcomes |= chances.size() > MOST_OUTCOMES;
  }

  private static double[] with(double[] drawn, double fraction) {
    double[] longer = Arrays.copyOf(drawn, drawn.length + 1);
    longer[drawn.length] = fraction;
    return longer;
  }
}
