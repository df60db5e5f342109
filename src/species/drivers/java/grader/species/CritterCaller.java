package grader.species;

import grader.guest.Seeded;
import grader.guest.Stream;
import grader.host.Fault;
import grader.host.Session;
import grader.wire.Writer;
import java.awt.Color;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A student's species over one scenario or world. It logs every answer, as trace.ts reads. */
public final class CritterCaller {

  public static final int BIRTH = 0;
  public static final int MOVE = 1;
  public static final int COLOR = 2;
  public static final int TEXT = 3;

  /** The parts of a step's first word, as in scenario.ts. */
  public static final int METHOD = 15;

  public static final int LAST_STEP = 16;
  public static final int CRITTER_SHIFT = 5;

  public static final int NULL = -1;
  static final int FAULT = -2;
  static final int SKIPPED = -3;
  static final int MOST_FAULTS = 25;
  static final int FAULTS_A_RECURSION = 9;
  static final int LONGEST_TEXT = 1000;
  private static final int SEE_THROUGH = 1 << 24;

  private final Species species;
  private final int batch;
  private final Stream stream;
  private final int[] faultCounts = new int[METHOD + 1];
  private final Map<Integer, Fault> faults = new LinkedHashMap<>();
  private final Map<String, Integer> texts = new LinkedHashMap<>();
  private Object[] critters;
  private Session session;
  private Constructor<?> constructor;
  private int[] answers = new int[1024];
  private String lastText;
  private int logged;
  private int calls;

  /** More critters than `critterCount` can be born, if more slowly. */
  public CritterCaller(
    Session session,
    Species species,
    int batch,
    int critterCount,
    Stream stream
  ) {
    this.session = session;
    this.species = species;
    this.batch = batch;
    this.stream = stream;
    critters = new Object[critterCount];
    species.program.refresh();
    session.resetStreams();
  }

  static int numberOf(Color color) {
    return color == null
      ? NULL
      : (color.getRGB() & 0xffffff) | (color.getAlpha() < 255 ? SEE_THROUGH : 0);
  }

  /** Goes on in a later request, with the same critters and an empty log. */
  public void resume(Session next) {
    session = next;
    faults.clear();
    texts.clear();
    logged = 0;
    calls = 0;
  }

  public void release(int slot) {
    critters[slot] = null;
  }

  /** Null if it could not be made. */
  public Object critterAt(int slot) {
    return critters[slot];
  }

  /** What the latest call of `toString` that succeeded returned. */
  public String lastText() {
    return lastText;
  }

  /** `argument` is a view, or for a birth the index of its list of arguments. */
  public int call(int method, int slot, int argument) {
    if (method == BIRTH) {
      critters = slot < critters.length ? critters : Arrays.copyOf(critters, 2 * slot + 1);
      release(slot);
    }
    boolean skipped =
      (species.uncalled & (1 << method)) != 0 ||
      faultCounts[method] >= MOST_FAULTS ||
      (method != BIRTH && critters[slot] == null);
    int answer = skipped ? SKIPPED : timed(method, slot, argument);
    if ((species.unlogged & (1 << method)) == 0) {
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
      fault = session.done(species.program);
    } catch (Throwable thrown) {
      fault = session.threw(thrown, species.program);
    }
    if (fault == null && answer == FAULT) {
      fault = Fault.wrongAnswer("text of more than 1,000 characters");
    }
    if (fault == null) {
      return answer;
    }
    faultCounts[method] += fault.isRecursion() ? FAULTS_A_RECURSION : 1;
    if ((species.unlogged & (1 << method)) == 0) {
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
      case COLOR:
        return numberOf(species.api.colorOf(critters[slot]));
      case TEXT:
        return indexOf(critters[slot].toString());
      default:
        return species.api.act(critters[slot], method, argument, null);
    }
  }

  private int indexOf(String text) {
    if (text == null) {
      return NULL;
    }
    if (text.length() > LONGEST_TEXT) {
      return FAULT;
    }
    lastText = text;
    if ((species.unlogged & (1 << TEXT)) != 0) {
      return 0;
    }
    Integer known = texts.putIfAbsent(text, texts.size());
    return known == null ? texts.size() - 1 : known;
  }

  public void writeTo(Writer reply) {
    reply.ints(answers, logged).integer(texts.size());
    texts.keySet().forEach(reply::text);
    reply.integer(faults.size());
    faults.forEach((index, fault) -> fault.writeTo(reply.integer(index)));
    reply.integer(stream.draws).integer(stream.seedings).integer(stream.clockReads);
  }
}
