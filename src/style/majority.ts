import { groupBy } from "../order";

/** The most frequent value. Of equally frequent ones, the first. */
export function majority<T>(values: readonly T[]): T | undefined {
  const groups = [...groupBy(values, (value) => value).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}
