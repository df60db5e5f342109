/** Unlike `localeCompare`, this gives the same order on every machine. */
export function by<T>(key: (value: T) => string): (a: T, b: T) => number {
  return (a: T, b: T): number => Number(key(a) > key(b)) - Number(key(a) < key(b));
}

export function groupBy<T, Key>(values: Iterable<T>, key: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const group = groups.get(key(value));
    if (group) group.push(value);
    else groups.set(key(value), [value]);
  }
  return groups;
}

/** The first value for each key. */
export function distinctBy<T>(values: Iterable<T>, key: (value: T) => unknown): T[] {
  return [...groupBy(values, key).values()].map(([first]) => first);
}
