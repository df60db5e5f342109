import type { WorldSizes } from "../world-sizes";

export interface SimulationOptions extends Partial<WorldSizes> {
  /** By default, every standard animal, and the submission's free species if it has one. */
  readonly species?: readonly string[];
}

export interface SimulationResult extends WorldSizes {
  readonly edition: string;
  /** The mean and standard deviation of each species' final count, over all the worlds. */
  readonly population: Readonly<Record<string, { readonly mean: number; readonly sd: number }>>;
}

export interface Spread {
  readonly mean: number;
  readonly sd: number;
}

/** The result in a world that keeps scores. */
export interface ScoredSimulation extends WorldSizes {
  readonly edition: string;
  readonly species: readonly string[];
  /** By species, over all the worlds. `food` is the pieces eaten. */
  readonly results: Readonly<Record<string, Readonly<Record<"alive" | "kills" | "food", Spread>>>>;
}

export function spreadOf(counts: readonly number[]): Spread {
  const mean = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const squares = counts.reduce((sum, count) => sum + (count - mean) ** 2, 0);
  const rounded = (value: number): number => Math.round(value * 1000) / 1000;
  return { mean: rounded(mean), sd: rounded(Math.sqrt(squares / Math.max(1, counts.length - 1))) };
}
