/* What a program does, as a probabilistic Mealy machine. Inputs and answers are numbers. */

/** The next state is not known. */
export const NOWHERE = -1;

/** In the place of an answer: the call was not made, so its outcome is not known. */
export const SKIPPED = -3;

/** An answer below 0 is a failure to answer, or `SKIPPED`. */
export interface Transition {
  readonly answer: number;
  readonly next: number;
  readonly chance: number;
}

/** It stands for each input that agrees with `input` on the bits of `mask`, which the program read. */
export interface Branch {
  readonly mask: number;
  readonly input: number;
  readonly transitions: readonly Transition[];
}

export interface StateGraph {
  /** The branches from each state. A state past the end was reached and not explored. */
  readonly nodes: readonly (readonly Branch[] | undefined)[];
  /** One for each list of constructor arguments, whose index is its `input`. */
  readonly births: readonly Branch[];
}

export function standsFor({ mask, input }: Branch, other: number): boolean {
  return (other & mask) === input;
}

export function readsMoreThan(branch: Branch, other: Branch): boolean {
  return (branch.mask & ~other.mask) !== 0;
}

/** The bits of an input that the program reads in any state. */
export function bitsRead({ nodes }: StateGraph): number {
  let read = 0;
  for (const node of nodes) for (const { mask } of node ?? []) read |= mask;
  return read;
}

export function isExplored({ nodes }: StateGraph, node: number): boolean {
  return node !== NOWHERE && nodes[node] !== undefined;
}

/** A life from birth. */
export interface Path {
  /** The `input` of its birth. */
  readonly birth: number;
  readonly inputs: readonly number[];
}

/** A state of a search, which knows how it was reached. */
export interface Reached {
  readonly input: number;
  /** Absent at birth. */
  readonly before?: Reached;
}

export function pathTo(last: Reached): Path {
  const inputs: number[] = [];
  let at = last;
  for (; at.before; at = at.before) inputs.push(at.input);
  return { birth: at.input, inputs: inputs.reverse() };
}
