package grader.buggles;

import java.awt.Color;
import java.util.Locale;
import java.util.Map;

/** Colours as numbers and as text: the twin of colors.ts. */
public final class Colors {

  private static final Map<String, Color> NAMED = Map.ofEntries(
    Map.entry("white", Color.WHITE),
    Map.entry("lightGray", Color.LIGHT_GRAY),
    Map.entry("gray", Color.GRAY),
    Map.entry("darkGray", Color.DARK_GRAY),
    Map.entry("black", Color.BLACK),
    Map.entry("red", Color.RED),
    Map.entry("pink", Color.PINK),
    Map.entry("orange", Color.ORANGE),
    Map.entry("yellow", Color.YELLOW),
    Map.entry("green", Color.GREEN),
    Map.entry("magenta", Color.MAGENTA),
    Map.entry("cyan", Color.CYAN),
    Map.entry("blue", Color.BLUE)
  );

  private Colors() {}

  /** The constant where there is one, because students compare colours with ==. */
  public static Color of(int rgb) {
    Color color = new Color(rgb);
    return NAMED.getOrDefault(textOf(color), color);
  }

  public static String hexOf(Color color) {
    return "#" + Integer.toHexString(0x1000000 | Grid.rgbOf(color)).substring(1);
  }

  /** Its name, or else text such as #ff8800. */
  public static String textOf(Color color) {
    for (Map.Entry<String, Color> named : NAMED.entrySet()) {
      if (Grid.rgbOf(named.getValue()) == Grid.rgbOf(color)) {
        return named.getKey();
      }
    }
    return hexOf(color);
  }

  /** Reads red, Color.LIGHT_GRAY or #ff8800. Any other text gives null. */
  public static Color parse(String text) {
    if (text.matches("#\\p{XDigit}{6}")) {
      return of(Integer.parseInt(text.substring(1), 16));
    }
    String plain = text.toLowerCase(Locale.ROOT).replaceAll("^color\\.|[ _-]", "");
    for (Map.Entry<String, Color> named : NAMED.entrySet()) {
      if (named.getKey().equalsIgnoreCase(plain)) {
        return named.getValue();
      }
    }
    return null;
  }
}
