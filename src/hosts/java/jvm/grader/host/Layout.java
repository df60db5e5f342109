package grader.host;

import grader.guest.SeededRandom;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The fields in which the objects of one class keep their state. */
final class Layout {

  private static final ClassValue<Layout> KNOWN = new ClassValue<>() {
    @Override
    protected Layout computeValue(Class<?> type) {
      return new Layout(instanceFields(type), type.isArray());
    }
  };

  private static int count;

  final int id = count++;

  /** Null where some cannot be read. */
  final Field[] fields;

  /** The JVM is slow to say so. */
  final boolean isArray;

  private Layout(List<Field> found, boolean isArray) {
    this.isArray = isArray;
    // A reference to a method that checks its caller takes the JVM a long time to link.
    boolean readable = found != null && found.stream().allMatch(field -> field.trySetAccessible());
    fields = readable ? found.toArray(new Field[0]) : null;
  }

  static Layout of(Class<?> type) {
    return KNOWN.get(type);
  }

  static Layout ofStatics(List<Class<?>> types) {
    List<Field> found = new ArrayList<>();
    for (Class<?> type : types) {
      for (Field field : type.getDeclaredFields()) {
        // statics.ts turns final fields into synthetic ones.
        boolean isFinal = Modifier.isFinal(field.getModifiers()) || field.isSynthetic();
        boolean constant = isFinal && field.getType().isPrimitive();
        if (Modifier.isStatic(field.getModifiers()) && !constant) {
          found.add(field);
        }
      }
    }
    return new Layout(found, false);
  }

  /** Leaves out a generator's seed, which a Feed overrides, and Enum's own fields. */
  private static List<Field> instanceFields(Class<?> type) {
    List<Field> found = new ArrayList<>();
    for (
      Class<?> owner = type;
      owner != null && owner != Enum.class && owner != SeededRandom.class;
      owner = owner.getSuperclass()
    ) {
      boolean library = owner.getClassLoader() == null;
      for (Field field : owner.getDeclaredFields()) {
        // A collection's count of changes never repeats, and only its iterators and sublists read
        // it.
        String name = library ? field.getName() : "";
        if (name.equals("expectedModCount") || (library && isUnreadable(owner))) {
          return null;
        }
        if (!Modifier.isStatic(field.getModifiers()) && !name.equals("modCount")) {
          found.add(field);
        }
      }
    }
    return found;
  }

  /** A skip list takes its shape from random numbers that the seed does not reach. */
  private static boolean isUnreadable(Class<?> library) {
    return library.getName().contains("SubList") || library.getName().contains("SkipList");
  }
}
