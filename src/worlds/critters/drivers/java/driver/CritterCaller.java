import grader.guest.Seeded;
import grader.guest.Stream;
import grader.host.Fault;
import grader.host.Program;
import grader.host.Session;
import grader.wire.Writer;
import java.awt.Color;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import simulator.Behavior;

/** A student's species over one scenario or world. It logs every answer, as trace.ts reads. */
final class CritterCaller implements Behavior {

  static final int BIRTH = 0;
  static final int MOVE = 1;
  static final int COLOR = 2;
  static final int TEXT = 3;

  static final int NULL = -1;
  static final int FAULT = -2;
  static final int SKIPPED = -3;
  static final int MOST_FAULTS = 25;
  static final int FAULTS_A_RECURSION = 9;
  private static final int LONGEST_TEXT = 1000;

  // A world's births can get `call` compiled before any move is made. Code that is compiled before
  // View is loaded makes every view the slow way for good.
  static {
    new View(0);
  }

  /** What is the same for each of a species' scenarios. The two masks have a bit a method. */
  record Species(Program program, boolean takesBoolean, int uncalled, int unlogged) {
    Constructor<?> constructor() throws ReflectiveOperationException {
      Class<?> type = program.mainClass();
      Constructor<?> found;
      try {
        found = takesBoolean ? type.getConstructor(boolean.class) : type.getDeclaredConstructor();
      } catch (NoSuchMethodException boxed) {
        found = type.getConstructor(Boolean.class);
      }
      // The simulator shares the student's package, so the class itself need not be public.
      found.setAccessible(true);
      return found;
    }

    Critter create(Constructor<?> constructor, int argument) throws ReflectiveOperationException {
      return (Critter) (
        takesBoolean ? constructor.newInstance((argument & 1) == 1) : constructor.newInstance()
      );
    }
  }

  private final Species species;
  private final int batch;
  private final Stream stream;
  private final Critter[] critters;
  private final int[] faultCounts = new int[4];
  private final Map<Integer, Fault> faults = new LinkedHashMap<>();
  private final Map<String, Integer> texts = new LinkedHashMap<>();
  private Session session;
  private Constructor<?> constructor;
  private int[] answers = new int[1024];
  private int logged;
  private int calls;

  CritterCaller(Session session, Species species, int batch, int critterCount, Stream stream) {
    this.session = session;
    this.species = species;
    this.batch = batch;
    this.stream = stream;
    critters = new Critter[critterCount];
    species.program().refresh();
    session.resetStreams();
  }

  @Override
  public void born(int slot, boolean booleanArgument) {
    call(BIRTH, slot, booleanArgument ? 1 : 0);
  }

  @Override
  public int move(int slot, int view) {
    return call(MOVE, slot, view);
  }

  @Override
  public void show(int slot) {
    call(COLOR, slot, 0);
    call(TEXT, slot, 0);
  }

  /** Goes on in a later request, with the same critters and an empty log. */
  void resume(Session next) {
    session = next;
    faults.clear();
    texts.clear();
    logged = 0;
    calls = 0;
  }

  void release(int slot) {
    critters[slot] = null;
  }

  int call(int method, int slot, int argument) {
    if (method == BIRTH) {
      release(slot);
    }
    boolean skipped =
      (species.uncalled() & (1 << method)) != 0 ||
      faultCounts[method] >= MOST_FAULTS ||
      (method != BIRTH && critters[slot] == null);
    int answer = skipped ? SKIPPED : timed(method, slot, argument);
    if ((species.unlogged() & (1 << method)) == 0) {
      if (logged == answers.length) {
        answers = Arrays.copyOf(answers, 2 * logged);
      }
      answers[logged++] = answer;
    }
    calls++;
    return answer;
  }

  private int timed(int method, int slot, int argument) {
    Seeded.stream = stream;
    session.beginCall(method, batch, calls);
    int answer = FAULT;
    Fault fault;
    try {
      answer = invoke(method, slot, argument);
      fault = session.done(species.program());
    } catch (Throwable thrown) {
      fault = session.threw(thrown, species.program());
    }
    if (fault == null && answer == FAULT) {
      fault = Fault.wrongAnswer("text of more than 1,000 characters");
    }
    if (fault == null) {
      return answer;
    }
    faultCounts[method] += fault.isRecursion() ? FAULTS_A_RECURSION : 1;
    if ((species.unlogged() & (1 << method)) == 0) {
      faults.put(logged, fault);
    } else {
      faults.putIfAbsent(-method, fault);
    }
    return FAULT;
  }

  private int invoke(int method, int slot, int argument) throws ReflectiveOperationException {
    switch (method) {
      case BIRTH:
        constructor = constructor == null ? species.constructor() : constructor;
        critters[slot] = species.create(constructor, argument);
        return 0;
      case MOVE:
        Critter.Action action = critters[slot].getMove(new View(argument));
        return action == null ? NULL : action.ordinal();
      case COLOR:
        Color color = critters[slot].getColor();
        return color == null ? NULL : color.getRGB() & 0xffffff;
      default:
        return indexOf(critters[slot].toString());
    }
  }

  private int indexOf(String text) {
    if (text == null) {
      return NULL;
    }
    if (text.length() > LONGEST_TEXT) {
      return FAULT;
    }
    if ((species.unlogged() & (1 << TEXT)) != 0) {
      return 0;
    }
    Integer known = texts.putIfAbsent(text, texts.size());
    return known == null ? texts.size() - 1 : known;
  }

  void writeTo(Writer reply) {
    reply.ints(answers, logged).integer(texts.size());
    texts.keySet().forEach(reply::text);
    reply.integer(faults.size());
    faults.forEach((index, fault) -> fault.writeTo(reply.integer(index)));
    reply.integer(stream.draws).integer(stream.seedings).integer(stream.clockReads);
  }
}
