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
