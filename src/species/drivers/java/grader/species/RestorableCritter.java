package grader.species;

import grader.guest.Feed;
import grader.guest.Seeded;
import grader.guest.Stream;
import grader.host.Session;
import grader.host.Snapshot;
import grader.host.Snapshotter;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** One critter that can be put back in any state that it has been in. The twin of restorable-critter.ts. */
final class RestorableCritter {

  /** The marks of a graph, as in state-graph.ts. */
  static final int SHARED = 1;

  static final int PROBED = 2;
  static final int SEEDED = 4;
  static final int GETTER_HAS_EFFECTS = 8;
  static final int UNREADABLE_STATE = 16;
  static final int UNSOUND = 32;

  /** A snapshot, with the colour and text that the critter showed on getting there. */
  static final class State {

    private final Snapshot snapshot;
    final int color;
    final String text;

    private State(Snapshot snapshot, int color, String text) {
      this.snapshot = snapshot;
      this.color = color;
      this.text = text;
    }

    @Override
    public boolean equals(Object other) {
      return (
        other instanceof State that &&
        snapshot.equals(that.snapshot) &&
        color == that.color &&
        Objects.equals(text, that.text)
      );
    }

    @Override
    public int hashCode() {
      return snapshot.hashCode();
    }
  }

  /** `bitsRead` has the bits of the view that were read. `ways` is how many ways the first draw that was not chosen can go. `next` is null where it is not known. */
  record Step(
    int answer,
    int bitsRead,
    int draws,
    int ways,
    boolean uncontrolledRandom,
    State next
  ) {}

  private static final Step NOT_TAKEN = new Step(CritterCaller.SKIPPED, 0, 0, 0, false, null);
  private static final int WORDS_A_STEP = 64;

  /** A search can pass through millions of states, which the heap could not hold. */
  private static final int MOST_SETTLED = 1024;

  int marks;
  int work;
  int mostWork;

  /** How many more fractions are tried at many points. See distribution.ts. */
  int fineCutsLeft = 8;

  private final Session session;
  private final Species species;
  private final Stream stream;
  private final Feed feed;
  private final int hangAt;
  private Constructor<?> constructor;
  private Snapshotter snapshotter;
  private Snapshot unborn;
  private final Reads reads = new Reads();

  /** The states in which the getters read nothing else and changed nothing. Many steps lead to each. */
  private final Map<Snapshot, State> settled = new HashMap<>();

  /** The state that the objects are in, if no code has run since it was read. */
  private Snapshot present;

  private Object critter;
  private int steps;
  private int faults;

  RestorableCritter(Session session, Species species, Stream stream, int mostWork, int hangAt) {
    this.session = session;
    this.species = species;
    this.stream = stream;
    this.mostWork = mostWork;
    this.hangAt = hangAt;
    Seeded.stream = stream;
    feed = new Feed(stream);
    session.beginCall(CritterCaller.BIRTH, 0, steps++);
    try {
      snapshotter = new Snapshotter(species.program.initialise(), species.api.watchedType());
      constructor = species.constructor();
      unborn = snapshotter.take(null);
      session.done(species.program);
    } catch (Throwable thrown) {
      session.threw(thrown, species.program);
    }
    marks |= unborn == null ? UNREADABLE_STATE : 0;
    // The initialisers run once, so the graph follows only one way that their draws can go.
    marks |= feed.draws > 0 || feed.uncontrolledRandom() ? UNSOUND : 0;
  }

  boolean isSpent() {
    return work > mostWork || hasTooManyFaults();
  }

  /** Faults are slow, and a few are enough to show. */
  boolean hasTooManyFaults() {
    return faults >= CritterCaller.MOST_FAULTS || unborn == null;
  }

  boolean holdsShort() {
    return snapshotter != null && snapshotter.sawShort();
  }

  /** An action from that state, or with none a birth, and then a call of each getter. */
  Step step(State from, int input, double[] fractions, int salt, boolean read) {
    if (isSpent()) {
      return NOT_TAKEN;
    }
    if (steps == hangAt) {
      faults = CritterCaller.MOST_FAULTS;
      return new Step(CritterCaller.FAULT, 0, 0, 0, false, null);
    }
    Snapshot start = from == null ? unborn : from.snapshot;
    work += 1 + start.size() / WORDS_A_STEP;
    feed.load(fractions, salt);
    reads.bits = 0;
    int method =
      from == null ? CritterCaller.BIRTH : (input >> Explorer.METHOD_SHIFT) + CritterCaller.MOVE;
    int answer;
    State next = null;
    session.beginCall(method, 0, steps++);
    try {
      Snapshot now = present;
      present = null;
      critter = start.restore(now);
      answer = act(method, input);
      next = shown(read && answer >= 0);
      answer = session.done(species.program) == null ? answer : CritterCaller.FAULT;
    } catch (Throwable thrown) {
      faults += session.threw(thrown, species.program).isRecursion()
        ? CritterCaller.FAULTS_A_RECURSION
        : 1;
      answer = CritterCaller.FAULT;
    }
    marks |= stream.seedings > 0 ? SEEDED : 0;
    marks |= reads.hasReadOldView ? UNSOUND : 0;
    return new Step(
      answer,
      reads.bits,
      feed.draws,
      feed.ways,
      feed.uncontrolledRandom(),
      answer < 0 ? null : next
    );
  }

  private int act(int method, int input) throws ReflectiveOperationException {
    if (method == CritterCaller.BIRTH) {
      critter = species.create(constructor, input);
      return 0;
    }
    return species.api.act(critter, method, input % (1 << Explorer.METHOD_SHIFT), reads);
  }

  /** Calls the getters, and returns the state after that. */
  private State shown(boolean read) throws IllegalAccessException {
    Snapshot before = read && (marks & GETTER_HAS_EFFECTS) == 0 ? snapshotter.take(critter) : null;
    boolean isWhole = before != null && !reads.hasChangedView;
    State known = isWhole ? settled.get(before) : null;
    if (known != null) {
      present = before;
      return known;
    }
    int readByAction = reads.bits;
    reads.bits = 0;
    try {
      State state = afterGetters(before, read);
      boolean isPlain =
        reads.bits == 0 && !feed.uncontrolledRandom() && (marks & GETTER_HAS_EFFECTS) == 0;
      if (isWhole && state != null && isPlain) {
        if (settled.size() == MOST_SETTLED) {
          settled.clear();
        }
        settled.put(before, state);
      }
      return state;
    } finally {
      reads.bits |= readByAction;
    }
  }

  /** `before` is null where the effects of getters are not looked for. */
  private State afterGetters(Snapshot before, boolean read) throws IllegalAccessException {
    int draws = feed.draws;
    boolean callsColor = (species.uncalled & (1 << CritterCaller.COLOR)) == 0;
    int color = CritterCaller.numberOf(callsColor ? species.api.colorOf(critter) : null);
    marks |= before != null && !before.equals(snapshotter.take(critter)) ? GETTER_HAS_EFFECTS : 0;
    String text = (species.uncalled & (1 << CritterCaller.TEXT)) == 0 ? critter.toString() : null;
    Snapshot after = read ? snapshotter.take(critter) : null;
    marks |=
      feed.draws > draws || (before != null && !before.equals(after)) ? GETTER_HAS_EFFECTS : 0;
    if (after == null) {
      marks |= read ? UNREADABLE_STATE : 0;
      return null;
    }
    present = after;
    marks |= after.hasStaticsOf(unborn) ? 0 : SHARED;
    return new State(
      after,
      color,
      text != null && text.length() > CritterCaller.LONGEST_TEXT ? null : text
    );
  }
}
