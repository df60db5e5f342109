import { type StreamState, streamState } from "../../../chance";
import type { Edition } from "../engine/edition";
import { FIRST_OWN_STATE, ownStateOf, OwnStates, viewOf } from "../engine/own-state";
import { HEADING_SHIFT } from "../engine/view";
import type { Look, Species } from "../model/description";

/** The four methods of a critter class that the grader calls. `BIRTH` is the constructor. */
export const BIRTH = 0;
export const MOVE = 1;
export const COLOR = 2;
export const TEXT = 3;

export type Getter = typeof COLOR | typeof TEXT;
export type Method = typeof BIRTH | typeof MOVE | Getter;

export const GETTERS = [COLOR, TEXT] as const;
export const METHODS = [BIRTH, MOVE, ...GETTERS] as const;
export const METHOD_NAMES = ["constructor", "getMove", "getColor", "toString"] as const;

export interface BirthStep {
  readonly critter: number;
  readonly method: typeof BIRTH;
  readonly booleanArgument: boolean;
  readonly ownState: number;
}

/** The own state is left out: it follows from the critter's earlier answers, as in a world. */
export interface MoveStep {
  readonly critter: number;
  readonly method: typeof MOVE;
  readonly surroundings: number;
}

/** One call to one critter. */
export type Step = BirthStep | MoveStep | { readonly critter: number; readonly method: Getter };

export function birthStep(
  critter: number,
  booleanArgument = false,
  ownState = FIRST_OWN_STATE,
): BirthStep {
  return { critter, method: BIRTH, booleanArgument, ownState };
}

export function moveStep(critter: number, surroundings: number): MoveStep {
  return { critter, method: MOVE, surroundings };
}

export function lookOf(species: Species, getter: Getter): Look | undefined {
  return getter === COLOR ? species.color : species.text;
}

export function isGetter(method: Method): method is Getter {
  return method > MOVE;
}

/** A set of methods as a request holds it, with one bit for each. */
export function methodBits(methods: Iterable<Method>): number {
  return [...methods].reduce<number>((bits, method) => bits | (1 << method), 0);
}

/*
 * A host reads a step as two words. The first holds the critter, a bit that is set on the critter's
 * last step, and the method. The second is the argument: a move's surroundings, or a birth's boolean
 * with its heading and infect count above that.
 */

const LAST_STEP = 4;
const CRITTER_SHIFT = 3;

export function callWord(critter: number, method: Method): number {
  return (critter << CRITTER_SHIFT) | method;
}

export function methodIn(word: number): Method {
  return (word & 3) as Method;
}

export function critterIn(word: number): number {
  return word >> CRITTER_SHIFT;
}

function argumentWord(step: Step): number {
  if (step.method === MOVE) return step.surroundings;
  if (step.method !== BIRTH) return 0;
  return Number(step.booleanArgument) | (step.ownState >> (HEADING_SHIFT - 1));
}

/**
 * Makes each call in turn, and returns the whole view of each move, by step. `call` is given that
 * view, or a birth's boolean as 0 or 1, and returns the answer.
 */
export function runSteps(
  words: Int32Array,
  edition: Edition,
  call: (word: number, argument: number, step: number) => number,
): Int32Array {
  const ownStates = OwnStates.exact(edition);
  const states: number[] = [];
  const views = new Int32Array(words.length / 2);
  for (let step = 0; step < views.length; step++) {
    const word = words[2 * step];
    const argument = words[2 * step + 1];
    const critter = critterIn(word);
    if (methodIn(word) === MOVE) {
      const view = (views[step] = viewOf(argument, states[critter]));
      states[critter] = ownStates.after(view, call(word, view, step));
    } else {
      if (methodIn(word) === BIRTH) states[critter] = ownStateInBirth(argument);
      call(word, argument & 1, step);
    }
  }
  return views;
}

function ownStateInBirth(argument: number): number {
  return ownStateOf((argument >> 1) & 3, argument >> 3);
}

/** Calls that are made on freshly loaded code, with a random stream of their own. */
export class Scenario {
  readonly stream: StreamState;
  readonly words: Int32Array;
  readonly length: number;
  /** How often it calls each method. */
  readonly counts = [0, 0, 0, 0];

  /** Critters are numbered anew, in order of birth. Steps of one that is never born are dropped. */
  constructor(
    readonly seed: string,
    steps: readonly Step[],
  ) {
    const numbers: (number | undefined)[] = [];
    const lastSteps: number[] = [];
    const words = new Int32Array(steps.length * 2);
    let length = 0;
    for (const step of steps) {
      if (step.method === BIRTH) numbers[step.critter] = lastSteps.length;
      const critter = numbers[step.critter];
      if (critter === undefined) continue;
      lastSteps[critter] = length;
      words[2 * length] = callWord(critter, step.method);
      words[2 * length++ + 1] = argumentWord(step);
      this.counts[step.method]++;
    }
    for (const step of lastSteps) words[2 * step] |= LAST_STEP;
    this.stream = streamState(seed);
    this.words = words.subarray(0, 2 * length);
    this.length = length;
  }

  get critters(): number {
    return this.counts[BIRTH];
  }

  get callsGetters(): boolean {
    return this.counts[COLOR] + this.counts[TEXT] > 0;
  }

  methodAt(step: number): Method {
    return methodIn(this.words[2 * step]);
  }

  critterAt(step: number): number {
    return critterIn(this.words[2 * step]);
  }

  stepAt(step: number): Step {
    const [critter, method] = [this.critterAt(step), this.methodAt(step)];
    const argument = this.words[2 * step + 1];
    if (method === BIRTH)
      return birthStep(critter, (argument & 1) === 1, ownStateInBirth(argument));
    return method === MOVE ? moveStep(critter, argument) : { critter, method };
  }

  /** The first `count` steps, or all of them. */
  steps(count = this.length): Step[] {
    return Array.from({ length: Math.min(count, this.length) }, (_, step) => this.stepAt(step));
  }

  /** The numbers of the steps that call this method. */
  callsOf(method: Method): number[] {
    const found: number[] = [];
    for (let step = 0; found.length < this.counts[method]; step++) {
      if (this.methodAt(step) === method) found.push(step);
    }
    return found;
  }

  /** Other steps, with the same random stream. */
  withSteps(steps: readonly Step[]): Scenario {
    return new Scenario(this.seed, steps);
  }
}

/** For mapping over steps: changes the surroundings of each move. */
export function changingMoves(change: (surroundings: number) => number): (step: Step) => Step {
  return (step) =>
    step.method === MOVE ? moveStep(step.critter, change(step.surroundings)) : step;
}

/** For mapping over steps: changes the own state of each birth. */
export function changingBirths(change: (ownState: number) => number): (step: Step) => Step {
  return (step) => (step.method === BIRTH ? { ...step, ownState: change(step.ownState) } : step);
}

export function withoutGetterCalls(steps: readonly Step[]): Step[] {
  return steps.filter(({ method }) => !isGetter(method));
}

/** The births and moves, each followed by the getter calls that `getters` gives. */
export function withGetterCalls(steps: readonly Step[], getters: () => readonly Getter[]): Step[] {
  const all: Step[] = [];
  for (const step of withoutGetterCalls(steps)) {
    all.push(step);
    for (const method of getters()) all.push({ critter: step.critter, method });
  }
  return all;
}

/** Color and then text, once at birth and once after each move, as the later simulators call them. */
export function inSimulatorOrder(steps: readonly Step[]): Step[] {
  return withGetterCalls(steps, () => GETTERS);
}
