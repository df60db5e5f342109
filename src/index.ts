import type { Result } from "./grading/result";
import type { ScoredSimulation, SimulationResult } from "./grading/simulation";
import type { SimulateOptions } from "./library/simulate";
import type { EditionName } from "./worlds/critters/engine/edition";

/* All that is public. What is exported here must keep working, so it is kept small. */

export {
  Action,
  Color,
  Critter,
  type CritterInfo,
  Direction,
  FlyTrap,
  Food,
  Neighbor,
} from "./worlds/critters/api/critter";
export * from "./worlds/buggles/api/public";
export { facing, mockInfo, movesOf, type Sight } from "./worlds/critters/api/mocks";
export type { Result, SimulateOptions };

/** What `simulate` returns. */
export interface Outcome extends SimulationResult {
  readonly edition: EditionName;
  /** For an `eat-fight` assignment, this takes the place of `population`. */
  readonly results?: ScoredSimulation["results"];
}

export interface GradingOptions {
  /** A built-in's name or a file. By default `assignment.yaml` here, or else `critters-2009`. */
  readonly assignment?: string;
  readonly edition?: string;
  readonly seed?: string;
}

// The grader is loaded on first use, so that a student's import of `Critter` stays light.

/** Grades one submission: a folder, a zip or one file. */
export async function check(path: string, options: GradingOptions = {}): Promise<Result> {
  return (await import("./library/grading")).check(path, options);
}

/** Grades a class, and writes nothing. */
export async function grade(path: string, options: GradingOptions = {}): Promise<Result> {
  return (await import("./library/grading")).grade(path, options);
}

/** Plays critter worlds in the reference simulator. */
export async function simulate(options: SimulateOptions = {}): Promise<Outcome> {
  return (await import("./library/simulate")).simulate(options) as Promise<Outcome>;
}
