package grader.host;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * The state of student code at one moment: its statics, one object, and all that they reach. Two
 * are equal when no code could tell the states apart. Snapshotter says how the words are laid out.
 */
public final class Snapshot {

  private final long[] words;
  private final Object[] objects;
  private final Layout[] layouts;
  private final int sharedWords;
  private final int rootIndex;

  Snapshot(long[] words, Object[] objects, Layout[] layouts, int sharedWords, int rootIndex) {
    this.words = words;
    this.objects = objects;
    this.layouts = layouts;
    this.sharedWords = sharedWords;
    this.rootIndex = rootIndex;
  }

  public int size() {
    return words.length;
  }

  public boolean hasStaticsOf(Snapshot other) {
    return Arrays.equals(words, 0, sharedWords, other.words, 0, other.sharedWords);
  }

  /**
   * Writes the state back into the very objects that it was read from, and returns the one object.
   * `now` is a snapshot of the present state, or null. Fields that it shows to be right are left.
   */
  public Object restore(Snapshot now) throws IllegalAccessException {
    int at = 0;
    int nowAt = 0;
    for (int index = 0; index < objects.length; index++) {
      Object object = objects[index];
      Layout layout = layouts[index];
      int length = (int) words[at++];
      boolean inBoth = now != null && index < now.objects.length;
      Snapshot present = inBoth && now.objects[index] == object ? now : null;
      nowAt++;
      if (object instanceof Layout statics) {
        restoreFields(null, statics, at, present, nowAt);
      } else if (layout.isArray) {
        restoreElements(object, at, length);
      } else if (object instanceof StringBuilder text) {
        text.replace(0, text.length(), textAt(at, length));
      } else if (object instanceof StringBuffer text) {
        text.replace(0, text.length(), textAt(at, length));
      } else if (length > 0 && layout.fields != null) {
        restoreFields(object, layout, at, present, nowAt);
      }
      at += length;
      nowAt += inBoth ? (int) now.words[nowAt - 1] : 0;
    }
    return objectAt(rootIndex);
  }

  private void restoreFields(Object object, Layout layout, int from, Snapshot now, int nowFrom)
    throws IllegalAccessException {
    for (int index = 0; index < layout.fields.length; index++) {
      Field field = layout.fields[index];
      long word = words[from + index];
      boolean isRight =
        now != null &&
        (field.getType().isPrimitive()
          ? word == now.words[nowFrom + index]
          : objectAt((int) word) == now.objectAt((int) now.words[nowFrom + index]));
      if (!isRight && !Modifier.isFinal(field.getModifiers())) {
        field.set(object, valueOf(field.getType(), word));
      }
    }
  }

  private void restoreElements(Object array, int from, int length) {
    Class<?> type = array.getClass().getComponentType();
    for (int index = 0; index < length; index++) {
      if (array instanceof Object[] references) {
        references[index] = objectAt((int) words[from + index]);
      } else {
        Array.set(array, index, valueOf(type, words[from + index]));
      }
    }
  }

  private String textAt(int from, int length) {
    char[] letters = new char[length];
    for (int index = 0; index < length; index++) {
      letters[index] = (char) words[from + index];
    }
    return new String(letters);
  }

  private Object objectAt(int index) {
    return index < 0 ? null : objects[index];
  }

  private Object valueOf(Class<?> type, long word) {
    if (!type.isPrimitive()) {
      return objectAt((int) word);
    } else if (type == int.class) {
      return (int) word;
    } else if (type == boolean.class) {
      return word != 0;
    } else if (type == double.class) {
      return Double.longBitsToDouble(word);
    } else if (type == float.class) {
      return (float) Double.longBitsToDouble(word);
    } else if (type == char.class) {
      return (char) word;
    } else if (type == byte.class) {
      return (byte) word;
    } else if (type == short.class) {
      return (short) word;
    }
    return word;
  }

  @Override
  public boolean equals(Object other) {
    return (
      other instanceof Snapshot that &&
      rootIndex == that.rootIndex &&
      Arrays.equals(words, that.words)
    );
  }

  @Override
  public int hashCode() {
    long hash = 0;
    for (long word : words) {
      hash = (hash + word) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 32;
    }
    return (int) hash;
  }
}
