import grader.buggles.Board;
import grader.buggles.Colors;
import grader.buggles.Grid;
import grader.buggles.Log;
import grader.buggles.RunContext;
import grader.guest.Seeded;
import grader.guest.Stream;
import grader.host.Fault;
import grader.host.Program;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** One run of a student's class in one world: the twin of execution.ts. */
final class Execution {

  private final Stream stream;
  private final String methodName;
  private final boolean mayJump;
  private final int steps;
  private final Log log;
  private final int stopAfter;
  private final Grid start;
  private final int[] pose;
  private final Object[] arguments;
  private final Board board;
  private final RunContext context;

  /** Why the class cannot be run at all, in the words of execution.ts. */
  private String unrunnable;

  Execution(Reader request) {
    stream = new Stream(request.ints());
    methodName = request.text();
    mayJump = request.flag();
    steps = request.integer();
    log = new Log(request.flag());
    stopAfter = request.integer();
    start = readGrid(request);
    pose = request.ints();
    arguments = new Object[request.integer()];
    Arrays.setAll(arguments, index -> Values.read(request));
    board = new Board(log);
    context = new RunContext(board, () -> ((long) stream.next() << 16) ^ stream.next());
    for (int count = request.integer(); count > 0; count--) {
      context.givenParameters.put(request.text(), request.text());
    }
  }

  private static Grid readGrid(Reader request) {
    Grid grid = new Grid(request.integer(), request.integer());
    readKeys(request, grid.eastWalls);
    readKeys(request, grid.northWalls);
    readKeys(request, grid.bagels);
    for (int count = request.integer(); count > 0; count--) {
      grid.colors.put(request.integer(), Colors.of(request.integer()));
    }
    for (int count = request.integer(); count > 0; count--) {
      grid.texts.put(request.integer(), request.text());
    }
    return grid;
  }

  private static void readKeys(Reader request, Set<Integer> keys) {
    for (int key : request.ints()) {
      keys.add(key);
    }
  }

  boolean isExhausted() {
    return context.callsLeft < 0;
  }

  void play(Session session, Program program, int batch, Writer reply) {
    program.refresh();
    session.resetStreams();
    Seeded.stream = stream;
    RunContext.now = context;
    context.callsLeft = steps;
    log.afterRecord = count -> {
      session.reached = count;
      if (count == stopAfter) {
        throw new Error("The program has been stopped.");
      }
    };
    session.beginCall(0, batch, 0);
    String value = "";
    Fault fault;
    try {
      boolean isMain = pose.length == 0 && methodName.equals("main");
      value = Values.shown(isMain ? runMain(program) : run(program.mainClass()));
      fault = session.done(program);
    } catch (Throwable thrown) {
      fault = session.threw(thrown, program);
    } finally {
      RunContext.now = RunContext.UNGRADED;
    }
    fault = unrunnable == null ? fault : Fault.wrongAnswer(unrunnable);
    if (fault == null) {
      reply.integer(0).text(value);
    } else {
      fault.writeTo(reply.integer(1));
    }
    reply
      .integer(isExhausted() ? 1 : 0)
      .ints(log.records, log.length)
      .integer(log.texts.size());
    log.texts.keySet().forEach(reply::text);
    reply.integer(log.sites.size());
    log.sites.keySet().forEach(site -> reply.text(site.className()).integer(site.line()));
    writeTexts(reply, context.parameters);
    writeTexts(reply, context.results);
  }

  private static void writeTexts(Writer reply, Map<String, String> texts) {
    reply.integer(texts.size());
    texts.forEach((name, text) -> reply.text(String.valueOf(name)).text(text));
  }

  /** The first world that the program makes is the one that is logged. */
  private Object runMain(Program program) throws ReflectiveOperationException {
    board.begin(start, pose);
    context.nextBoard = board;
    Class<?> type = program.mainClass();
    Method main = Arrays.stream(type.getDeclaredMethods())
      .filter(one -> one.getName().equals("main") && Modifier.isStatic(one.getModifiers()))
      .filter(one -> Arrays.equals(one.getParameterTypes(), new Class<?>[] { String[].class }))
      .findFirst()
      .orElse(null);
    if (main == null) {
      unrunnable = "no method";
      return null;
    }
    main.setAccessible(true);
    return main.invoke(null, (Object) new String[0]);
  }

  private Object run(Class<?> type) throws ReflectiveOperationException {
    boolean isWorld = pose.length == 0;
    Constructor<?> constructor = Arrays.stream(type.getDeclaredConstructors())
      .filter(one -> one.getParameterCount() == 0)
      .findFirst()
      .orElse(null);
    Method method = isWorld ? null : methodOf(type);
    if (!(isWorld ? BuggleWorld.class : Buggle.class).isAssignableFrom(type)) {
      unrunnable = "wrong base";
    } else if (constructor == null || Modifier.isAbstract(type.getModifiers())) {
      unrunnable = "no constructor";
    } else if (!isWorld && method == null) {
      unrunnable = "no method";
    }
    if (unrunnable != null) {
      return null;
    }
    // The course's own callers share the student's package, so nothing need be public.
    constructor.setAccessible(true);
    board.mayJump = mayJump;
    board.begin(start, pose);
    // The extra step is the grader's own call of the buggle's constructor or the world's reset.
    context.callsLeft = steps + 1L;
    if (isWorld) {
      context.nextBoard = board;
      BuggleWorld.runAsApplication((BuggleWorld) constructor.newInstance(), "");
      return null;
    }
    Object buggle = constructor.newInstance();
    board.call();
    method.setAccessible(true);
    return method.invoke(buggle, arguments);
  }

  private Method methodOf(Class<?> type) {
    if (type == null || type == Object.class) {
      return null;
    }
    // Reflection lists overloads in no fixed order. The shortest type name is that of int.
    return Arrays.stream(type.getDeclaredMethods())
      .filter(method -> method.getName().equals(methodName) && accepts(method))
      .min(Comparator.comparing(method -> Arrays.toString(method.getParameterTypes()).length()))
      .orElseGet(() -> methodOf(type.getSuperclass()));
  }

  private boolean accepts(Method method) {
    Class<?>[] types = method.getParameterTypes();
    return (
      types.length == arguments.length &&
      IntStream.range(0, types.length).allMatch(at -> Values.fits(arguments[at], types[at]))
    );
  }
}
