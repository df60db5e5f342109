package grader.host;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * The static fields of a class that statics.ts has prepared. They can be made new without loading the
 * class again, which would throw away its compiled code.
 */
final class Statics {

  private static final String INITIALISER_COPY = "static initialiser";

  private final Class<?> type;
  private final List<Field> fields = new ArrayList<>();
  private Method initialiser;
  private boolean isCleared;
  private boolean hasFailed;

  Statics(Class<?> type) {
    this.type = type;
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
        field.setAccessible(true);
        fields.add(field);
      }
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(INITIALISER_COPY)) {
        method.setAccessible(true);
        initialiser = method;
      }
    }
  }

  /** The class must have been initialised, or setting a field would run student code. */
  void clear() throws IllegalAccessException {
    for (Field field : fields) {
      field.set(null, defaultValueOf(field.getType()));
    }
    isCleared = true;
  }

  private static Object defaultValueOf(Class<?> type) {
    return type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0) : null;
  }

  /** Does for a cleared class what the JVM does for a new one, failures included. */
  void initialise() throws ReflectiveOperationException {
    if (hasFailed) {
      throw new NoClassDefFoundError("Could not initialize class " + type.getName());
    }
    if (isCleared && initialiser != null) {
      isCleared = false;
      hasFailed = true;
      initialiser.invoke(null);
      hasFailed = false;
    }
  }
}
