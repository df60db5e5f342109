import type { Fault } from "../../hosts/fault";
import { SKIPPED } from "../../verification/state-graph";
import { type Shown, TEXT } from "../api/methods";
import { type OwnStateRule, runSteps, type Scenario } from "./scenario";

/** An answer is an action, an RGB value, an index into `texts`, 0 for a birth, or one of these. */
export const NULL = -1;
export const FAULT = -2;
export { SKIPPED };
export const UNDEFINED = -4;

/** After this many faults in a scenario a method is no longer called, since each can be slow. */
export const MOST_FAULTS = 25;
/** A stack overflow counts as this many faults, because filling the stack is slower still. */
export const FAULTS_A_RECURSION = 9;

/** What one student's class did over one scenario or world. */
export interface Answers {
  readonly answers: Int32Array;
  readonly texts: readonly string[];
  /** By the index of the answer. An unlogged method's first fault is at minus that method. */
  readonly faults: ReadonlyMap<number, Fault>;
  /** How often it drew from the grader's random stream. */
  readonly draws: number;
  /** How often it gave a generator a seed of its own. */
  readonly seedings: number;
  /** How often it read a clock that counts milliseconds, or longer units. */
  readonly clockReads: number;
}

/** A scenario, with what the critters saw and answered at each step. */
export interface Trace extends Answers {
  readonly scenario: Scenario;
  /** The whole view of each action, by step. */
  readonly views: Int32Array;
}

export function traceOf(scenario: Scenario, given: Answers, ownStates: OwnStateRule): Trace {
  const { answers, texts, faults, draws, seedings, clockReads } = given;
  const views = runSteps(scenario.words, ownStates, (_word, _view, step) => answers[step]);
  // Copies made by spreading differ in their hidden classes, which slows every loop over a trace.
  return { answers, texts, faults, draws, seedings, clockReads, scenario, views };
}

/** What a call returned, unless it returned nothing that can be used. */
export function shownAt({ scenario, answers, texts }: Trace, step: number): Shown | undefined {
  const answer = answers[step];
  if (answer < 0) return undefined;
  return scenario.methodAt(step) === TEXT ? texts[answer] : answer;
}

/** Whether its answers could have been others under another seed, or with other calls between. */
export function usedChance({ draws, seedings, clockReads }: Answers): boolean {
  return draws + seedings + clockReads > 0;
}

/** Whether all its critters may draw alike, from one seed or from a generator of their own. */
export function isSeeded({ draws, seedings }: Answers): boolean {
  return seedings > 0 || draws === 0;
}
