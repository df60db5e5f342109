import { total } from "../verification/statistics";

/** The 97.5th percentile of Student's t distribution, for 1 to 9 degrees of freedom. */
const T_975 = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
const Z_975 = 1.959964;

// Past the table, the first terms of its series in 1 / freedom are right to three figures.
function criticalT(freedom: number): number {
  const z = Z_975;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  return T_975[freedom - 1] ?? z + (z ** 3 + z) / (4 * freedom) + second;
}

export function meanOf(values: readonly number[]): number {
  return total(values) / Math.max(1, values.length);
}

/** Half the width of the 95% interval of the mean. One value says nothing about the spread. */
export function marginOf(values: readonly number[]): number {
  const { length } = values;
  if (length < 2) return Infinity;
  const mean = meanOf(values);
  const variance = total(values.map((value) => (value - mean) ** 2)) / (length - 1);
  return criticalT(length - 1) * Math.sqrt(variance / length);
}

/** A paired t test: both played the same seeds, so a seed that is easy for both cancels out. */
export function isAhead(one: readonly number[], other: readonly number[]): boolean {
  const leads = one.map((value, seed) => value - other[seed]);
  return meanOf(leads) > marginOf(leads) + 1e-9;
}
