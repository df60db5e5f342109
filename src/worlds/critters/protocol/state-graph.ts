import { garbled, type Reader } from "../../../hosts/process/wire";

/*
 * What a critter does, as a host has mapped it. The host knows nothing of the description.
 *
 * A node is a state. Its branches share out all views by the answers to the questions that the
 * critter asked. On the wire a node is its branches: for each a mask, a view and a count, and then
 * that many outcomes, each an answer, the next node and a chance in units of 2^-30.
 */

/** The next state is not known. */
export const NOWHERE = -1;
export const CERTAIN = 2 ** 30;

/** What the host noticed on the way. RestorableCritter.java has the same. */
export const MARK = {
  /** A birth or a move changed state that all critters of the species share. */
  shared: 1,
  /** A draw had too many values to try each. */
  probed: 2,
  seeded: 4,
  /** Asking how it looks drew a number, or changed its state. */
  getterHasEffects: 8,
  /** Some state could not be read. */
  unreadableState: 16,
  /** The critter depends on something that the map leaves out, so the map proves nothing. */
  unsound: 32,
  /** A move changed its colour or text, or might have. */
  changesLook: 64,
} as const;

/** An answer of SKIPPED says that the branch has outcomes which were not found. */
export interface Transition {
  readonly answer: number;
  readonly next: number;
  readonly chance: number;
}

/** It stands for each view that agrees with `view` on the bits of `mask`. */
export interface Branch {
  readonly mask: number;
  readonly view: number;
  readonly outcomes: readonly Transition[];
}

export interface StateGraph {
  /** A node past the end is a state that was reached and not explored. */
  readonly nodes: readonly (readonly Branch[] | undefined)[];
  /** One for each value of the constructor's boolean, which is its `view`. */
  readonly births: readonly Branch[];
  readonly marks: number;
}

function branchesIn(words: Int32Array): Branch[] {
  const branches: Branch[] = [];
  for (let at = 0; at < words.length;) {
    const [mask, view, end] = [words[at], words[at + 1], at + 3 + 3 * words[at + 2]];
    if (!(end > at && end <= words.length)) throw garbled();
    const outcomes: Transition[] = [];
    for (at += 3; at < end; at += 3)
      outcomes.push({ answer: words[at], next: words[at + 1], chance: words[at + 2] / CERTAIN });
    branches.push({ mask, view, outcomes });
  }
  return branches;
}

export function readGraph(reply: Reader): StateGraph {
  const [root, marks] = [reply.int(), reply.int()];
  const nodes: Branch[][] = reply.list(() => branchesIn(reply.ints()));
  return { nodes, births: nodes[root] ?? [], marks };
}
