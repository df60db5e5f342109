package grader.species;

import grader.host.Program;
import grader.wire.Reader;
import java.awt.Color;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** One student's class, as writeSpecies in requests.ts writes it. */
public final class Species {

  private static final List<Color> NAMED_COLORS = List.of(
    Color.WHITE,
    Color.LIGHT_GRAY,
    Color.GRAY,
    Color.DARK_GRAY,
    Color.BLACK,
    Color.RED,
    Color.PINK,
    Color.ORANGE,
    Color.YELLOW,
    Color.GREEN,
    Color.MAGENTA,
    Color.CYAN,
    Color.BLUE
  );

  public final Program program;
  final Api api;
  final String[][] argumentLists;

  /** Each has a bit for each method. */
  final int uncalled;

  final int unlogged;

  private final String[] types;

  private Species(Api api, Reader request) {
    this.api = api;
    program = new Program(request);
    types = texts(request, request.integer());
    argumentLists = new String[request.integer()][];
    for (int list = 0; list < argumentLists.length; list++) {
      argumentLists[list] = texts(request, types.length);
    }
    uncalled = request.integer();
    unlogged = request.integer();
  }

  public static List<Species> readAll(Api api, Reader request) {
    List<Species> all = new ArrayList<>();
    for (int count = request.integer(); count > 0; count--) {
      all.add(new Species(api, request));
    }
    return all;
  }

  public static String[] texts(Reader request, int count) {
    String[] texts = new String[count];
    for (int index = 0; index < count; index++) {
      // Beginners compare texts with ==, which works on the literals that a simulator passes.
      texts[index] = request.text().intern();
    }
    return texts;
  }

  /** Of those that fit, a public one with no boxed parameter is the first choice. */
  Constructor<?> constructor() throws ReflectiveOperationException {
    Constructor<?> best = null;
    int leastCost = Integer.MAX_VALUE;
    for (Constructor<?> one : program.mainClass().getDeclaredConstructors()) {
      int cost = costOf(one);
      if (cost < leastCost) {
        best = one;
        leastCost = cost;
      }
    }
    if (best == null) {
      throw new NoSuchMethodException("a constructor with these parameters");
    }
    // The simulator shares the student's package, so the class itself need not be public.
    best.setAccessible(true);
    return best;
  }

  private int costOf(Constructor<?> constructor) {
    Class<?>[] declared = constructor.getParameterTypes();
    if (declared.length != types.length) {
      return Integer.MAX_VALUE;
    }
    int cost = Modifier.isPublic(constructor.getModifiers()) ? 0 : 100;
    for (int index = 0; index < types.length; index++) {
      Class<?> type = declared[index];
      String unboxed = type == Boolean.class ? "boolean" : type == Integer.class ? "int" : null;
      if (!types[index].equals(unboxed == null ? type.getSimpleName() : unboxed)) {
        return Integer.MAX_VALUE;
      }
      cost += unboxed == null ? 0 : 1;
    }
    return cost;
  }

  Object create(Constructor<?> constructor, int list) throws ReflectiveOperationException {
    Object[] arguments = new Object[types.length];
    for (int index = 0; index < types.length; index++) {
      String text = argumentLists[list][index];
      arguments[index] = switch (types[index]) {
        case "boolean" -> Boolean.valueOf(text);
        case "int" -> Integer.valueOf(text);
        case "long" -> Long.valueOf(text);
        case "String" -> text;
        case "Color" -> colorOf(Integer.parseInt(text));
        default -> constructor.getParameterTypes()[index].getField(text).get(null);
      };
    }
    Object critter = constructor.newInstance(arguments);
    api.born(critter);
    return critter;
  }

  private static Color colorOf(int rgb) {
    Color color = new Color(rgb);
    return NAMED_COLORS.contains(color) ? NAMED_COLORS.get(NAMED_COLORS.indexOf(color)) : color;
  }
}
