package grader.buggles;

import java.awt.Color;
import java.util.HashMap;
import java.util.Map;

/** The parameters, or the results, of one ParameterFrame: the twin of fields.ts. */
public final class Fields {

  private final String kind;
  private final Map<String, String> own = new HashMap<>();
  private final Map<String, String> given;
  private final Map<String, String> reported;

  /** A given text replaces what the program sets. What the program sets is also reported. */
  public Fields(
    String kind,
    String[] names,
    Map<String, String> given,
    Map<String, String> reported
  ) {
    this.kind = kind;
    this.given = given;
    this.reported = reported;
    for (String name : names) {
      own.put(name, "");
      reported.put(name, "");
    }
  }

  public void set(String name, Object value) {
    String text = value instanceof Color color ? Colors.textOf(color) : String.valueOf(value);
    // A script cannot tell 2.0 from 2.
    own.put(known(name), value instanceof Double ? text.replaceFirst("\\.0$", "") : text);
    reported.put(name, own.get(name));
  }

  public String text(String name) {
    return given.getOrDefault(known(name), own.get(name));
  }

  public int integer(String name) {
    String text = text(name).trim();
    require(Grid.isInt(text), name, "a whole number");
    return Integer.parseInt(text);
  }

  public double number(String name) {
    String text = text(name).trim();
    require(
      text.matches("[+-]?((\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?|Infinity)|NaN"),
      name,
      "a number"
    );
    return Double.parseDouble(text);
  }

  public boolean flag(String name) {
    String text = text(name).trim();
    require(text.matches("(?i)true|false"), name, "true or false");
    return Boolean.parseBoolean(text);
  }

  public Color color(String name) {
    Color color = Colors.parse(text(name).trim());
    require(color != null, name, "a color");
    return color;
  }

  private String known(String name) {
    if (!own.containsKey(name)) {
      throw complaint("there is no " + kind + " \"" + name + "\"");
    }
    return name;
  }

  private void require(boolean holds, String name, String wanted) {
    if (!holds) {
      throw complaint("the " + kind + " \"" + name + "\" is \"" + text(name) + "\", not " + wanted);
    }
  }

  private static RuntimeException complaint(String message) {
    return RunContext.now.current.complaint("ParameterFrame: " + message, Log.NOBODY);
  }
}
