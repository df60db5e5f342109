package grader.guest;

import java.util.function.Supplier;

/** Replaces ThreadLocal, whose values would stay on the runner's thread after their submission. */
public class LocalValue<T> {

  private Supplier<? extends T> initial;
  private boolean isSet;
  private T value;

  public static <T> LocalValue<T> withInitial(Supplier<? extends T> initial) {
    LocalValue<T> local = new LocalValue<>();
    local.initial = initial;
    return local;
  }

  protected T initialValue() {
    return initial == null ? null : initial.get();
  }

  public T get() {
    if (!isSet) {
      set(initialValue());
    }
    return value;
  }

  public void set(T next) {
    value = next;
    isSet = true;
  }

  public void remove() {
    value = null;
    isSet = false;
  }
}
