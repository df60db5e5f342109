package grader.host;

import java.awt.Color;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * Takes snapshots, and runs no student code to do so. Objects are numbered as they are met, the
 * statics first. Each gets one word for its class and length, then one for each field or element.
 */
public final class Snapshotter {

  private static final int MAX_OBJECTS = 200;
  private static final int MAX_WORDS = 2000;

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

  private final Layout statics;
  private final Class<?> ignored;
  private final Object[] objects = new Object[MAX_OBJECTS];
  private final Layout[] layouts = new Layout[MAX_OBJECTS];
  private final long[] words = new long[MAX_WORDS];
  private int objectCount;
  private int wordCount;
  private boolean readable;
  private boolean sawShort;

  /** The classes must be initialised. Objects of the ignored class all count as alike. */
  public Snapshotter(List<Class<?>> classes, Class<?> ignored) {
    statics = Layout.ofStatics(classes);
    this.ignored = ignored;
  }

  /** Whether any state has held a short, a counter small enough to overflow in a long run. */
  public boolean sawShort() {
    return sawShort;
  }

  /** Null if the state is too large, or lies where it cannot be read. */
  public Snapshot take(Object root) throws IllegalAccessException {
    objectCount = 0;
    wordCount = 0;
    readable = true;
    readFrom(numberOf(statics));
    int sharedWords = wordCount;
    int sharedObjects = objectCount;
    int rootIndex = numberOf(root);
    readFrom(sharedObjects);
    if (!readable) {
      return null;
    }
    return new Snapshot(
      Arrays.copyOf(words, wordCount),
      Arrays.copyOf(objects, objectCount),
      copyOfLayouts(),
      sharedWords,
      rootIndex
    );
  }

  /** Arrays.copyOf makes an array of this type by reflection. */
  private Layout[] copyOfLayouts() {
    Layout[] copy = new Layout[objectCount];
    System.arraycopy(layouts, 0, copy, 0, objectCount);
    return copy;
  }

  private void readFrom(int first) throws IllegalAccessException {
    for (int index = first; index < objectCount && readable; index++) {
      Object object = objects[index];
      Layout layout = object == statics ? statics : Layout.of(object.getClass());
      layouts[index] = layout;
      int head = wordCount;
      add(0);
      read(object, layout);
      if (readable) {
        words[head] = ((long) layout.id << 32) | (wordCount - head - 1);
      }
    }
  }

  private void read(Object object, Layout layout) throws IllegalAccessException {
    if (layout.isArray) {
      for (int index = 0, length = Array.getLength(object); index < length && readable; index++) {
        add(
          object instanceof Object[] all ? numberOf(all[index]) : wordOf(Array.get(object, index))
        );
      }
    } else if (layout.fields == null) {
      readValue(object);
    } else if (object.getClass() != ignored) {
      for (Field field : layout.fields) {
        Object value = field.get(object);
        add(field.getType().isPrimitive() ? wordOf(value) : numberOf(value));
      }
      if (object instanceof Enum<?> constant) {
        add(constant.ordinal());
      }
    }
  }

  /**
   * Beginners compare these with ==, so it matters whether one is the copy that a literal gives.
   */
  private void readValue(Object object) {
    Class<?> type = object.getClass();
    if (object instanceof String text) {
      add(new String(text).intern() == text ? 1 : 0);
      addText(text);
    } else if (type == StringBuilder.class || type == StringBuffer.class) {
      addText(object.toString());
    } else if (type == Color.class) {
      int named = NAMED_COLORS.indexOf(object);
      add(named >= 0 && NAMED_COLORS.get(named) == object ? 1 : 0);
      add(((Color) object).getRGB());
    } else if (type == BigInteger.class || type == Class.class) {
      addText(object.toString());
    } else if (
      type.getPackageName().equals("java.lang") &&
      (object instanceof Number || type == Boolean.class || type == Character.class)
    ) {
      add(wordOf(object));
    } else {
      readable = false;
    }
  }

  private void addText(String text) {
    for (int index = 0; index < text.length() && readable; index++) {
      add(text.charAt(index));
    }
  }

  private long wordOf(Object boxed) {
    if (boxed instanceof Boolean flag) {
      return flag ? 1 : 0;
    } else if (boxed instanceof Character letter) {
      return letter;
    } else if (boxed instanceof Double || boxed instanceof Float) {
      return Double.doubleToRawLongBits(((Number) boxed).doubleValue());
    }
    sawShort |= boxed instanceof Short;
    return ((Number) boxed).longValue();
  }

  // The runner gives every object the same identity hash, so a map would be no quicker.
  private int numberOf(Object object) {
    if (object == null) {
      return -1;
    }
    for (int index = 0; index < objectCount; index++) {
      if (objects[index] == object) {
        return index;
      }
    }
    readable &= objectCount < MAX_OBJECTS;
    if (readable) {
      objects[objectCount++] = object;
    }
    return objectCount - 1;
  }

  private void add(long word) {
    readable &= wordCount < MAX_WORDS;
    if (readable) {
      words[wordCount++] = word;
    }
  }
}
