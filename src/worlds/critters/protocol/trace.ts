import type { Fault } from "../../../hosts/fault";
import type { EditionName } from "../engine/edition";
import { Course } from "../engine/own-state";
import { BIRTH, CRITTER_SHIFT, MOVE, type Scenario } from "./scenario";

/** An answer is an action, an RGB value, an index into `texts`, 0 for a birth, or one of these. */
export const NULL = -1;
export const FAULT = -2;
export const SKIPPED = -3;
export const UNDEFINED = -4;

/** After this many faults in a scenario a method is left alone, since each can be slow. */
export const MOST_FAULTS = 25;
/** Filling the stack is slow enough that so many would count as a slow critter. */
export const FAULTS_A_RECURSION = 9;

/** What one student's class did over one scenario or world. */
export interface Answers {
  readonly answers: Int32Array;
  readonly texts: readonly string[];
  /** By the index of the answer. An unlogged question's first fault is at minus that question. */
  readonly faults: ReadonlyMap<number, Fault>;
  /** How often it drew from the grader's random stream or clock. */
  readonly draws: number;
  /** How often it gave a generator a seed of its own. */
  readonly seedings: number;
}

export interface Trace extends Answers {
  readonly scenario: Scenario;
  /** The whole view of each move, by step. */
  readonly views: Int32Array;
}

export function traceOf(scenario: Scenario, given: Answers, edition: EditionName): Trace {
  const { words } = scenario;
  const course = new Course(scenario.critters, edition);
  const views = new Int32Array(given.answers.length);
  for (let step = 0; step < views.length; step++) {
    const ask = words[2 * step] & 3;
    const critter = words[2 * step] >> CRITTER_SHIFT;
    if (ask === BIRTH) course.born(critter, words[2 * step + 1]);
    else if (ask === MOVE) {
      views[step] = course.viewOf(critter, words[2 * step + 1]);
      course.moved(critter, views[step], given.answers[step]);
    }
  }
  return { ...given, scenario, views };
}

/** Whether its answers could have been others under another seed, or with other calls between. */
export function usedChance({ draws, seedings }: Answers): boolean {
  return draws > 0 || seedings > 0;
}
