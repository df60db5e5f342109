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
 * the order in which the items were given. The JDK has an overload for each count up to ten, and
 * the guard keeps a call's descriptor, so each needs its own here.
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

  public static Set<Object> setOf(Object a) {
    return items(a);
  }

  public static Set<Object> setOf(Object a, Object b) {
    return items(a, b);
  }

  public static Set<Object> setOf(Object a, Object b, Object c) {
    return items(a, b, c);
  }

  public static Set<Object> setOf(Object a, Object b, Object c, Object d) {
    return items(a, b, c, d);
  }

  public static Set<Object> setOf(Object a, Object b, Object c, Object d, Object e) {
    return items(a, b, c, d, e);
  }

  public static Set<Object> setOf(Object a, Object b, Object c, Object d, Object e, Object f) {
    return items(a, b, c, d, e, f);
  }

  // prettier-ignore
  public static Set<Object> setOf(
    Object a, Object b, Object c, Object d, Object e, Object f, Object g
  ) {
    return items(a, b, c, d, e, f, g);
  }

  // prettier-ignore
  public static Set<Object> setOf(
    Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h
  ) {
    return items(a, b, c, d, e, f, g, h);
  }

  // prettier-ignore
  public static Set<Object> setOf(
    Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h,
    Object i
  ) {
    return items(a, b, c, d, e, f, g, h, i);
  }

  // prettier-ignore
  public static Set<Object> setOf(
    Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h,
    Object i, Object j
  ) {
    return items(a, b, c, d, e, f, g, h, i, j);
  }

  public static Map<Object, Object> mapOf() {
    return pairs();
  }

  public static Map<Object, Object> mapOf(Object a, Object av) {
    return pairs(a, av);
  }

  public static Map<Object, Object> mapOf(Object a, Object av, Object b, Object bv) {
    return pairs(a, av, b, bv);
  }

  // prettier-ignore
  public static Map<Object, Object> mapOf(
    Object a, Object av, Object b, Object bv, Object c, Object cv
  ) {
    return pairs(a, av, b, bv, c, cv);
  }

  // prettier-ignore
  public static Map<Object, Object> mapOf(
    Object a, Object av, Object b, Object bv, Object c, Object cv, Object d, Object dv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv);
  }

  // prettier-ignore
  public static Map<Object, Object> mapOf(
    Object a, Object av, Object b, Object bv, Object c, Object cv, Object d, Object dv,
    Object e, Object ev
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev);
  }

  // prettier-ignore
  public static Map<Object, Object> mapOf(
    Object a, Object av, Object b, Object bv, Object c, Object cv, Object d, Object dv,
    Object e, Object ev, Object f, Object fv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv);
  }

  // prettier-ignore
  public static Map<Object, Object> mapOf(
    Object a, Object av, Object b, Object bv, Object c, Object cv, Object d, Object dv,
    Object e, Object ev, Object f, Object fv, Object g, Object gv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv, g, gv);
  }

  // prettier-ignore
  public static Map<Object, Object> mapOf(
    Object a, Object av, Object b, Object bv, Object c, Object cv, Object d, Object dv,
    Object e, Object ev, Object f, Object fv, Object g, Object gv, Object h, Object hv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv, g, gv, h, hv);
  }

  // prettier-ignore
  public static Map<Object, Object> mapOf(
    Object a, Object av, Object b, Object bv, Object c, Object cv, Object d, Object dv,
    Object e, Object ev, Object f, Object fv, Object g, Object gv, Object h, Object hv,
    Object i, Object iv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv, g, gv, h, hv, i, iv);
  }

  // prettier-ignore
  public static Map<Object, Object> mapOf(
    Object a, Object av, Object b, Object bv, Object c, Object cv, Object d, Object dv,
    Object e, Object ev, Object f, Object fv, Object g, Object gv, Object h, Object hv,
    Object i, Object iv, Object j, Object jv
  ) {
    return pairs(a, av, b, bv, c, cv, d, dv, e, ev, f, fv, g, gv, h, hv, i, iv, j, jv);
  }
}
