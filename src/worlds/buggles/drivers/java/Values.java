import grader.buggles.Colors;
import grader.wire.Reader;
import java.awt.Color;
import java.awt.Point;

/** What goes into a student's method and what comes out, as execution.ts has them. */
final class Values {

  private static final int INT = 0;
  private static final int BOOLEAN = 1;
  private static final int STRING = 2;

  private Values() {}

  static Object read(Reader request) {
    int type = request.integer();
    String text = request.text();
    return switch (type) {
      case INT -> Integer.valueOf(text);
      case BOOLEAN -> Boolean.valueOf(text);
      case STRING -> text.intern();
      default -> Colors.of(Integer.parseInt(text));
    };
  }

  static boolean fits(Object value, Class<?> type) {
    if (value instanceof Integer && (type == int.class || type == long.class)) {
      return true;
    }
    return type == boolean.class ? value instanceof Boolean : type.isInstance(value);
  }

  static String shown(Object value) {
    if (value == null) {
      return "nothing";
    } else if (value instanceof String || value instanceof Character) {
      return "\"" + value + "\"";
    } else if (value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value.toString()).replaceFirst("\\.0$", "");
    } else if (value instanceof Color color) {
      return Colors.hexOf(color);
    }
    return value instanceof Point point ? "(" + point.x + "," + point.y + ")" : "an object";
  }
}
