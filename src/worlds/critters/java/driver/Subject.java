import grader.guest.Feed;
import grader.guest.Refusal;
import grader.guest.Seeded;
import grader.guest.Stream;
import grader.host.Camera;
import grader.host.Session;
import grader.host.Snapshot;
import java.lang.reflect.Constructor;

/** One critter that can be put back in any state that it has been in. The twin of subject.ts. */
final class Subject {
  /** The marks of a graph, as in graph.ts. */
  static final int SHARED = 1;

  static final int PROBED = 2;
  static final int SEEDED = 4;
  static final int GETTER_DREW = 8;
  static final int ILLEGIBLE = 16;
  static final int UNSOUND = 32;

  /** `asked` has the bits of the view that were read. `next` is null where it is not known. */
  record Step(int answer, int asked, int wanted, boolean leaked, Snapshot next) {}

  private static final Step NOT_TAKEN = new Step(Student.SKIPPED, 0, 0, false, null);
  private static final int WORDS_A_STEP = 64;

  int marks;
  int work;
  int mostWork;

  private final Session session;
  private final Student.Species species;
  private final Stream stream;
  private final Feed feed;
  private final int hangAt;
  private Constructor<?> constructor;
  private Camera camera;
  private Snapshot unborn;
  private Critter critter;
  private WatchedView view;
  private int steps;
  private int faults;

  Subject(Session session, Student.Species species, Stream stream, int mostWork, int hangAt) {
    this.session = session;
    this.species = species;
    this.stream = stream;
    this.mostWork = mostWork;
    this.hangAt = hangAt;
    Seeded.stream = stream;
    feed = new Feed(stream);
    session.asking(Student.BIRTH, 0, steps++);
    try {
      camera = new Camera(species.program().initialise(), WatchedView.class);
      constructor = species.constructor();
      unborn = camera.take(null);
      session.done(species.program());
    } catch (Throwable thrown) {
      session.threw(thrown, species.program());
    }
    marks |= (unborn == null ? ILLEGIBLE : 0) | (feed.leaked() ? UNSOUND : 0);
  }

  boolean isSpent() {
    return work > mostWork || hasFaltered();
  }

  /** Faults are slow, and a few are enough to show. */
  boolean hasFaltered() {
    return faults >= Student.MOST_FAULTS || unborn == null;
  }

  boolean holdsShort() {
    return camera != null && camera.sawShort();
  }

  /** A move from that state, or with none a birth, and then the questions that a display asks. */
  Step step(Snapshot from, int detail, double[] fractions, boolean read) {
    if (isSpent()) {
      return NOT_TAKEN;
    }
    if (steps == hangAt) {
      faults = Student.MOST_FAULTS;
      return new Step(Student.FAULT, 0, 0, false, null);
    }
    try {
      Snapshot start = from == null ? unborn : from;
      critter = (Critter) start.restore();
      work += 1 + start.size() / WORDS_A_STEP;
      feed.load(fractions);
      view = new WatchedView(detail);
      int answer = timed(from == null, detail);
      marks |= stream.seedings > 0 ? SEEDED : 0;
      Snapshot next = read && answer >= 0 ? snapshot() : null;
      return new Step(answer, view.asked, feed.wanted, feed.leaked(), next);
    } catch (IllegalAccessException closed) {
      marks |= ILLEGIBLE | UNSOUND;
      return NOT_TAKEN;
    }
  }

  private Snapshot snapshot() throws IllegalAccessException {
    Snapshot next = camera.take(critter);
    marks |= next == null ? ILLEGIBLE : next.hasStaticsOf(unborn) ? 0 : SHARED;
    return next;
  }

  private int timed(boolean birth, int detail) {
    session.asking(birth ? Student.BIRTH : Student.MOVE, 0, steps++);
    try {
      int answer = 0;
      if (birth) {
        critter = species.create(constructor, detail);
      } else {
        Critter.Action action = critter.getMove(view);
        answer = action == null ? Student.NULL : action.ordinal();
      }
      if (Refusal.take() != null) {
        answer = Student.FAULT;
      }
      show();
      session.done(species.program());
      return answer;
    } catch (Throwable thrown) {
      faults += session.threw(thrown, species.program()).isRecursion() ? Student.FAULTS_A_RECURSION : 1;
      return Student.FAULT;
    }
  }

  private void show() {
    int before = feed.draws;
    if ((species.unasked() & (1 << Student.COLOR)) == 0) {
      critter.getColor();
    }
    if ((species.unasked() & (1 << Student.TEXT)) == 0) {
      critter.toString();
    }
    marks |= feed.draws > before ? GETTER_DREW : 0;
  }

  /** A view that is kept is no part of the state, so long as it is never asked again. */
  private final class WatchedView extends View {
    int asked;

    WatchedView(int bits) {
      super(bits);
    }

    @Override
    int read(int shift, int mask) {
      asked |= mask << shift;
      marks |= this == view ? 0 : UNSOUND;
      return super.read(shift, mask);
    }
  }
}
