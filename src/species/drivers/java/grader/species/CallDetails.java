package grader.species;

import grader.host.Program;
import grader.wire.Writer;
import java.awt.Color;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says what one call of instrumented code did, as tracedRequest reads. It runs no student code. */
final class CallDetails {

  private static final int MOST_ELEMENTS = 8;
  private static final int LONGEST_TEXT = 40;

  static void write(Program program, Object critter, Writer reply) {
    int[] statements = {};
    Map<String, String> fields = new LinkedHashMap<>();
    try {
      List<?> ran = (List<?>) program.classNamed("GraderTrace").getField("STATEMENTS").get(null);
      statements = ran
        .stream()
        .mapToInt(number -> (Integer) number)
        .toArray();
      ran.clear();
      Class<?> type = critter == null ? Object.class : critter.getClass();
      for (; program.declares(type.getName()); type = type.getSuperclass()) {
        addFields(type, critter, fields);
      }
    } catch (ReflectiveOperationException | LinkageError | RuntimeException unreadable) {
      // The details only add to a counterexample, which stands without them.
    }
    reply.ints(statements, statements.length).integer(fields.size());
    fields.forEach((name, value) -> reply.text(name).text(value));
  }

  private static void addFields(Class<?> type, Object critter, Map<String, String> fields)
    throws IllegalAccessException {
    for (Field field : type.getDeclaredFields()) {
      boolean isConstant =
        Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
      // statics.ts turns some constants into synthetic fields.
      if (isConstant || field.isSynthetic()) {
        continue;
      }
      field.setAccessible(true);
      Object value = field.get(critter);
      String text = textOf(value, true);
      if (text != null) {
        fields.putIfAbsent(field.getName(), text);
      }
    }
  }

  /** Null for a value that would tell the student nothing, such as a random generator. */
  private static String textOf(Object value, boolean opensLists) {
    if (value instanceof String text) {
      return (
        '"' + (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text) + '"'
      );
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value == null || value instanceof Boolean || value instanceof Character) {
      return String.valueOf(value);
    } else if (value.getClass() == Color.class) {
      return String.format("#%06x", ((Color) value).getRGB() & 0xffffff);
    } else if (value instanceof Number && value.getClass().getClassLoader() == null) {
      return value.toString();
    }
    Object array = value.getClass() == ArrayList.class ? ((List<?>) value).toArray() : value;
    if (!opensLists || !array.getClass().isArray() || Array.getLength(array) > MOST_ELEMENTS) {
      return null;
    }
    List<String> elements = new ArrayList<>();
    for (int index = 0; index < Array.getLength(array); index++) {
      elements.add(textOf(Array.get(array, index), false));
    }
    return elements.contains(null) ? null : elements.toString();
  }
}
