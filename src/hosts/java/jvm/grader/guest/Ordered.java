package grader.guest;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * Stands in for Set.of, Map.of and the like, whose order the JDK changes on every run. These keep
 * the order in which the items were given. The JDK has an overload for each count up to ten.
 */
public final class Ordered {

  private Ordered() {}

  public static Set<Object> setOf(Object... items) {
    Set.of(items); // It refuses nulls and duplicates, as the student's code expects.
    return setCopyOf(Arrays.asList(items));
  }

  public static Set<Object> setCopyOf(Collection<?> items) {
    items.forEach(Objects::requireNonNull);
    return Collections.unmodifiableSet(new LinkedHashSet<>(items));
  }

  public static Map<Object, Object> mapOfEntries(Map.Entry<?, ?>... entries) {
    Map.ofEntries(entries);
    Map<Object, Object> map = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : entries) {
      map.put(entry.getKey(), entry.getValue());
    }
    return Collections.unmodifiableMap(map);
  }

  public static Map<Object, Object> mapCopyOf(Map<?, ?> map) {
    return mapOfEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
  }

  public static <E> Collector<E, ?, Set<Object>> toSet() {
    return Collectors.collectingAndThen(Collectors.<E>toList(), Ordered::setCopyOf);
  }

  public static <E, K, V> Collector<E, ?, Map<Object, Object>> toMap(
    Function<E, K> key,
    Function<E, V> value
  ) {
    return Collectors.collectingAndThen(Collectors.toMap(key, value), Ordered::mapCopyOf);
  }

  public static <E, K, V> Collector<E, ?, Map<Object, Object>> toMap(
    Function<E, K> key,
    Function<E, V> value,
    BinaryOperator<V> merge
  ) {
    return Collectors.collectingAndThen(Collectors.toMap(key, value, merge), Ordered::mapCopyOf);
  }

  private static Map<Object, Object> pairs(Object... keysAndValues) {
    Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[keysAndValues.length / 2];
    Arrays.setAll(entries, i -> Map.entry(keysAndValues[2 * i], keysAndValues[2 * i + 1]));
    return mapOfEntries(entries);
  }

  private static Set<Object> items(Object... items) {
    return setOf(items);
  }

  public static Set<Object> setOf() {
    return items();
  }

  public static <E> Set<Object> setOf(E a) {
    return items(a);
  }

  public static <E> Set<Object> setOf(E a, E b) {
    return items(a, b);
  }

  public static <E> Set<Object> setOf(E a, E b, E c) {
    return items(a, b, c);
  }

  public static <E> Set<Object> setOf(E a, E b, E c, E d) {
    return items(a, b, c, d);
  }

  public static <E> Set<Object> setOf(E a, E b, E c, E d, E e) {
    return items(a, b, c, d, e);
  }

  public static <E> Set<Object> setOf(E a, E b, E c, E d, E e, E f) {
    return items(a, b, c, d, e, f);
  }

  public static <E> Set<Object> setOf(E a, E b, E c, E d, E e, E f, E g) {
    return items(a, b, c, d, e, f, g);
  }

  public static <E> Set<Object> setOf(E a, E b, E c, E d, E e, E f, E g, E h) {
    return items(a, b, c, d, e, f, g, h);
  }

  public static <E> Set<Object> setOf(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
    return items(a, b, c, d, e, f, g, h, i);
  }

  public static <E> Set<Object> setOf(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
    return items(a, b, c, d, e, f, g, h, i, j);
  }

  public static Map<Object, Object> mapOf() {
    return pairs();
  }

  public static <K, V> Map<Object, Object> mapOf(K a, V av) {
    return pairs(a, av);
  }

  public static <K, V> Map<Object, Object> mapOf(K a, V av, K b, V bv) {
    return pairs(a, av, b, bv);
  }

  public static <K, V> Map<Object, Object> mapOf(K a, V av, K b, V bv, K c, V cv) {
    return pairs(a, av, b, bv, c, cv);
  }

  public static <K, V> Map<Object, Object> mapOf(K a, V av, K b, V bv, K c, V cv, K d, V dv) {
    return pairs(a, av, b, bv, c, cv, d, dv);
  }

  public static <K, V> Map<Object, Object> mapOf(
    K a,
    V av,
    K b,
    V bv,
    K c,
    V cv,
    K d,
    V dv,
    K e,
    V ev
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev);
  }

  public static <K, V> Map<Object, Object> mapOf(
    K a,
    V av,
    K b,
    V bv,
    K c,
    V cv,
    K d,
    V dv,
    K e,
    V ev,
    K f,
    V fv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv);
  }

  public static <K, V> Map<Object, Object> mapOf(
    K a,
    V av,
    K b,
    V bv,
    K c,
    V cv,
    K d,
    V dv,
    K e,
    V ev,
    K f,
    V fv,
    K g,
    V gv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv, g, gv);
  }

  public static <K, V> Map<Object, Object> mapOf(
    K a,
    V av,
    K b,
    V bv,
    K c,
    V cv,
    K d,
    V dv,
    K e,
    V ev,
    K f,
    V fv,
    K g,
    V gv,
    K h,
    V hv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv, g, gv, h, hv);
  }

  public static <K, V> Map<Object, Object> mapOf(
    K a,
    V av,
    K b,
    V bv,
    K c,
    V cv,
    K d,
    V dv,
    K e,
    V ev,
    K f,
    V fv,
    K g,
    V gv,
    K h,
    V hv,
    K i,
    V iv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv, g, gv, h, hv, i, iv);
  }

  public static <K, V> Map<Object, Object> mapOf(
    K a,
    V av,
    K b,
    V bv,
    K c,
    V cv,
    K d,
    V dv,
    K e,
    V ev,
    K f,
    V fv,
    K g,
    V gv,
    K h,
    V hv,
    K i,
    V iv,
    K j,
    V jv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv, g, gv, h, hv, i, iv, j, jv);
  }
}
