/*
 * By the Chernoff bound (Hoeffding, 1963, theorem 1), fair draws give a log-likelihood ratio above ln(2/α) with
 * a chance below α. No approximation is involved, so it holds for any number of draws.
 */

/** α = 10^-8, for the few counts whose number of draws is settled beforehand. */
export const MAIN_THRESHOLD = Math.log(2 / 1e-8);

/** α = 10^-11 for each of 2^15 numbers of draws: for the many counts whose number of draws is random. */
export const SIDE_THRESHOLD = Math.log((2 * 2 ** 15) / 1e-11);

function logLikelihoodRatio(hits: number, draws: number, odds: number): number {
  const part = (count: number, chance: number): number =>
    count === 0 ? 0 : count * Math.log(count / draws / chance);
  return part(hits, odds) + part(draws - hits, 1 - odds);
}

export function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Whether counts of each outcome are too far from the weights to be put down to chance. */
export function isUneven(
  counts: readonly number[],
  weights: readonly number[],
  threshold: number,
): boolean {
  const [draws, weight] = [total(counts), total(weights)];
  return counts.some(
    (hits, outcome) => logLikelihoodRatio(hits, draws, weights[outcome] / weight) > threshold,
  );
}

/** Counts of each outcome, kept apart for each circumstance that was known before the draw. */
export class Tallies {
  private readonly counts: Int32Array;

  constructor(
    private readonly circumstances: number,
    private readonly outcomes: number,
  ) {
    this.counts = new Int32Array(circumstances * outcomes);
  }

  add(circumstance: number, outcome: number): void {
    this.counts[circumstance * this.outcomes + outcome]++;
  }

  of(circumstance: number): number[] {
    return [
      ...this.counts.subarray(circumstance * this.outcomes, (circumstance + 1) * this.outcomes),
    ];
  }

  /** The first circumstance in which the odds are off, of those whose counts are `wanted`. */
  uneven(
    weights: (circumstance: number) => readonly number[],
    wanted: (counts: readonly number[]) => boolean = () => true,
  ): number | undefined {
    for (let circumstance = 0; circumstance < this.circumstances; circumstance++) {
      const counts = this.of(circumstance);
      if (wanted(counts) && isUneven(counts, weights(circumstance), SIDE_THRESHOLD))
        return circumstance;
    }
    return undefined;
  }
}
