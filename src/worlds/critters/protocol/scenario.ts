import { streamState, type StreamState } from "../../../chance";

/** The four questions that a critter class is ever asked. */
export const BIRTH = 0;
export const MOVE = 1;
export const COLOR = 2;
export const TEXT = 3;

/** Set on a critter's last step, after which its host lets go of it. */
const LAST_STEP = 4;
export const CRITTER_SHIFT = 3;

/**
 * One question to one critter.
 *
 * A birth's `detail` holds the constructor's boolean and the heading and infect count that the
 * critter starts with. A move's holds a view without those two: they follow from the critter's own
 * earlier answers, as they would in a world, so that code which relies on them is not failed.
 */
export interface Step {
  readonly critter: number;
  readonly ask: number;
  readonly detail: number;
}

export function birthDetail(flag: boolean, heading = 0, infectCount = 0): number {
  return Number(flag) | (heading << 1) | (infectCount << 3);
}

export function flagOf(detail: number): boolean {
  return (detail & 1) === 1;
}

/** Questions that are asked of freshly loaded code, with a random stream of their own. */
export interface Scenario {
  readonly seed: string;
  readonly stream: StreamState;
  /** Two words a step: the critter and the question, then the detail. */
  readonly words: Int32Array;
  readonly critters: number;
  /** A bit for each kind of question that it asks. */
  readonly asks: number;
  /** How often it asks each. */
  readonly counts: readonly number[];
}

/** Critters are numbered anew, in order of birth. Steps of one that is never born are dropped. */
export function scenarioOf(seed: string, steps: readonly Step[]): Scenario {
  const numbers: (number | undefined)[] = [];
  const lastSteps: number[] = [];
  const words = new Int32Array(steps.length * 2);
  let length = 0;
  const counts = [0, 0, 0, 0];
  for (const { critter, ask, detail } of steps) {
    if (ask === BIRTH) numbers[critter] = lastSteps.length;
    const number = numbers[critter];
    if (number === undefined) continue;
    lastSteps[number] = length;
    words[length++] = (number << CRITTER_SHIFT) | ask;
    words[length++] = detail;
    counts[ask]++;
  }
  for (const at of lastSteps) words[at] |= LAST_STEP;
  const critters = lastSteps.length;
  const asks = counts.reduce((bits, count, ask) => bits | (Math.sign(count) << ask), 0);
  return {
    seed,
    stream: streamState(seed),
    words: words.subarray(0, length),
    critters,
    asks,
    counts,
  };
}

export function stepAt({ words }: Scenario, index: number): Step {
  const word = words[2 * index];
  return { critter: word >> CRITTER_SHIFT, ask: word & 3, detail: words[2 * index + 1] };
}

export function stepsOf(scenario: Scenario, count = scenario.words.length / 2): Step[] {
  return Array.from({ length: count }, (_, index) => stepAt(scenario, index));
}
