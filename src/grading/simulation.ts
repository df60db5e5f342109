export interface SimulationOptions {
  /** By default, every standard animal, and the submission's free species if it has one. */
  readonly species?: readonly string[];
  readonly width?: number;
  readonly height?: number;
  readonly each?: number;
  readonly rounds?: number;
  readonly worlds?: number;
}

export interface SimulationResult {
  readonly edition: string;
  readonly width: number;
  readonly height: number;
  readonly each: number;
  readonly rounds: number;
  readonly worlds: number;
  /** The mean and standard deviation of each species' final count, over all the worlds. */
  readonly population: Readonly<Record<string, { readonly mean: number; readonly sd: number }>>;
}
