package grader.buggles;

import java.awt.Color;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Cells and walls, by key: the twin of grid.ts. */
public final class Grid {

  public static final int NORTH = 0;
  public static final int EAST = 1;
  public static final int SOUTH = 2;
  public static final int[] DX = { 0, 1, 0, -1 };
  public static final int[] DY = { 1, 0, -1, 0 };

  static final int DEFAULT_SIDE = 9;
  static final int LONGEST_SIDE = 1000;

  public final int cols;
  public final int rows;
  public final Set<Integer> eastWalls = new HashSet<>();
  public final Set<Integer> northWalls = new HashSet<>();
  public final Set<Integer> bagels = new HashSet<>();
  public final Map<Integer, Color> colors = new HashMap<>();
  public final Map<Integer, String> texts = new HashMap<>();

  public Grid(int cols, int rows) {
    this.cols = cols;
    this.rows = rows;
  }

  public static int keyOf(int x, int y) {
    return (y << 10) | x;
  }

  public static int rgbOf(Color color) {
    return color.getRGB() & 0xffffff;
  }

  public static boolean isInt(String text) {
    try {
      Integer.parseInt(text);
      // Java also reads the digits of other scripts, which TypeScript does not.
      return text.matches("[+-]?\\d+");
    } catch (NumberFormatException notOne) {
      return false;
    }
  }

  public boolean hasWall(int x, int y, int side) {
    return switch (side) {
      case NORTH -> y == rows || northWalls.contains(keyOf(x, y));
      case EAST -> x == cols || eastWalls.contains(keyOf(x, y));
      case SOUTH -> y == 1 || northWalls.contains(keyOf(x, y - 1));
      default -> x == 1 || eastWalls.contains(keyOf(x - 1, y));
    };
  }

  boolean contains(int x, int y) {
    return x >= 1 && x <= cols && y >= 1 && y <= rows;
  }

  Grid copy() {
    Grid copy = new Grid(cols, rows);
    copy.eastWalls.addAll(eastWalls);
    copy.northWalls.addAll(northWalls);
    copy.bagels.addAll(bagels);
    copy.colors.putAll(colors);
    copy.texts.putAll(texts);
    return copy;
  }
}
