import { type StreamState, streamState } from "../../chance";
import {
  type ActionMethod,
  BIRTH,
  COLOR,
  type Getter,
  GETTERS,
  isAction,
  isGetter,
  type Method,
  MOVE,
  TEXT,
} from "../api/methods";

export interface BirthStep {
  readonly critter: number;
  readonly method: typeof BIRTH;
  /** Which of the species' lists of arguments the constructor gets. */
  readonly argumentList: number;
  readonly ownState: number;
}

/** The own state is left out: it follows from the critter's earlier answers, as in a world. */
export interface ActionStep {
  readonly critter: number;
  readonly method: ActionMethod;
  readonly surroundings: number;
}

/** One call to one critter. */
export type Step = BirthStep | ActionStep | { readonly critter: number; readonly method: Getter };

export function birthStep(critter: number, argumentList = 0, ownState = 0): BirthStep {
  return { critter, method: BIRTH, argumentList, ownState };
}

export function moveStep(critter: number, surroundings: number): ActionStep {
  return { critter, method: MOVE, surroundings };
}

export function isActionStep(step: Step): step is ActionStep {
  return isAction(step.method);
}

/** A set of methods as a request holds it, with one bit for each. */
export function methodBits(methods: Iterable<Method>): number {
  return [...methods].reduce<number>((bits, method) => bits | (1 << method), 0);
}

/*
 * A host reads a step as two words. The first holds the critter, a bit that is set on the critter's
 * last step, and the method. The second is the argument: the surroundings or, for a birth, the own
 * state with the index of the constructor's arguments in its low 8 bits.
 */

const LAST_STEP = 16;
const CRITTER_SHIFT = 5;
export const ARGUMENT_LIST = 255;

export function callWord(critter: number, method: Method): number {
  return (critter << CRITTER_SHIFT) | method;
}

export function methodIn(word: number): Method {
  return (word & (LAST_STEP - 1)) as Method;
}

export function critterIn(word: number): number {
  return word >> CRITTER_SHIFT;
}

function argumentWord(step: Step): number {
  if (step.method === BIRTH) return step.ownState | step.argumentList;
  return isActionStep(step) ? step.surroundings : 0;
}

function wordsOf(steps: readonly Step[]): Int32Array {
  const words = new Int32Array(2 * steps.length);
  steps.forEach((step, index) => {
    words[2 * index] = callWord(step.critter, step.method);
    words[2 * index + 1] = argumentWord(step);
  });
  return words;
}

function stepIn(words: ArrayLike<number>, step: number): Step {
  const [critter, method] = [critterIn(words[2 * step]), methodIn(words[2 * step])];
  const argument = words[2 * step + 1];
  if (method === BIRTH)
    return birthStep(critter, argument & ARGUMENT_LIST, argument & ~ARGUMENT_LIST);
  return isGetter(method) ? { critter, method } : { critter, method, surroundings: argument };
}

export function stepsIn(words: ArrayLike<number>): Step[] {
  return Array.from({ length: words.length / 2 }, (_, step) => stepIn(words, step));
}

/** How a critter's own state follows from its moves. An own state leaves the low 8 bits clear. */
export interface OwnStateRule {
  after(view: number, action: number): number;
}

/**
 * Makes each call in turn, and returns the whole view of each action, by step. `call` is given that
 * view, or the index of a birth's arguments, and returns the answer.
 */
export function runSteps(
  words: Int32Array,
  ownStates: OwnStateRule,
  call: (word: number, argument: number, step: number) => number,
): Int32Array {
  const states: number[] = [];
  const views = new Int32Array(words.length / 2);
  for (let step = 0; step < views.length; step++) {
    const word = words[2 * step];
    const argument = words[2 * step + 1];
    const critter = critterIn(word);
    const method = methodIn(word);
    if (isAction(method)) {
      const view = (views[step] = argument | states[critter]);
      const answer = call(word, view, step);
      if (method === MOVE) states[critter] = ownStates.after(view, answer);
    } else {
      if (method === BIRTH) states[critter] = argument & ~ARGUMENT_LIST;
      call(word, argument & ARGUMENT_LIST, step);
    }
  }
  return views;
}

/** Calls that are made with new static state, and a random stream of their own. */
export class Scenario {
  readonly stream: StreamState;
  readonly words: Int32Array;
  readonly length: number;
  /** How often it calls each method. */
  readonly counts = new Int32Array(LAST_STEP);
  // A plan's scenarios serve a whole class, so what is found out about one is kept.
  private readonly calls: (number[] | undefined)[] = [];
  private inOrder?: boolean;

  /**
   * Critters are numbered anew, in order of birth. Steps of one that is never born are dropped.
   * Steps can be given as words. That array is not copied, and is overwritten.
   */
  constructor(
    readonly seed: string,
    steps: readonly Step[] | Int32Array,
  ) {
    const numbers: (number | undefined)[] = [];
    const lastSteps: number[] = [];
    const words = steps instanceof Int32Array ? steps : wordsOf(steps);
    let length = 0;
    for (let at = 0; at < words.length; at += 2) {
      const method = methodIn(words[at]);
      if (method === BIRTH) numbers[critterIn(words[at])] = lastSteps.length;
      const critter = numbers[critterIn(words[at])];
      if (critter === undefined) continue;
      lastSteps[critter] = length;
      words[2 * length] = callWord(critter, method);
      words[2 * length++ + 1] = words[at + 1];
      this.counts[method]++;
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

  /** Whether each birth and action is followed by one call of each getter, and no others are made. */
  get isInSimulatorOrder(): boolean {
    for (let step = 0; this.inOrder === undefined && step < this.length; step++) {
      const [method, place] = [this.methodAt(step), step % 3];
      if (place === 0 ? isGetter(method) : method !== GETTERS[place - 1]) this.inOrder = false;
    }
    return (this.inOrder ??= true);
  }

  methodAt(step: number): Method {
    return methodIn(this.words[2 * step]);
  }

  critterAt(step: number): number {
    return critterIn(this.words[2 * step]);
  }

  stepAt(step: number): Step {
    return stepIn(this.words, step);
  }

  /** The first `count` steps, or all of them. */
  steps(count = this.length): Step[] {
    return Array.from({ length: Math.min(count, this.length) }, (_, step) => this.stepAt(step));
  }

  /** The numbers of the steps that call this method. */
  callsOf(method: Method): readonly number[] {
    const found = (this.calls[method] ??= []);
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

/** For mapping over steps: changes the surroundings of each action. */
export function changingSurroundings(
  change: (surroundings: number, method: ActionMethod) => number,
): (step: Step) => Step {
  return (step) =>
    isActionStep(step) ? { ...step, surroundings: change(step.surroundings, step.method) } : step;
}

/** For mapping over steps: changes the own state of each birth. */
export function changingBirths(change: (ownState: number) => number): (step: Step) => Step {
  return (step) => (step.method === BIRTH ? { ...step, ownState: change(step.ownState) } : step);
}

export function withoutGetterCalls(steps: readonly Step[]): Step[] {
  return steps.filter(({ method }) => !isGetter(method));
}

/** The births and actions, each followed by the getter calls that `getters` gives. */
export function withGetterCalls(
  steps: readonly Step[],
  getters: (after: Step) => readonly Getter[],
): Step[] {
  const all: Step[] = [];
  for (const step of withoutGetterCalls(steps)) {
    all.push(step);
    for (const method of getters(step)) all.push({ critter: step.critter, method });
  }
  return all;
}

/** Color and then text, once at birth and once after each action, as the later simulators call them. */
export function inSimulatorOrder(steps: readonly Step[]): Step[] {
  return withGetterCalls(steps, () => GETTERS);
}
