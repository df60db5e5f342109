import { garbled, type Reader } from "../../../hosts/process/wire";
import type { Branch, StateGraph, Transition } from "../../../verification/state-graph";

/*
 * A critter's state graph, as a host sends it. The host knows nothing of the description. On the
 * wire a node is its branches: for each a mask, a view and a count, and then that many transitions,
 * each an answer, the next node and a chance in units of 2^-30.
 */

export const CERTAIN = 2 ** 30;

/** What a host can notice while it explores, in the order of their bits. RestorableCritter.java has the same. */
export const MARKS = [
  /** A birth or a move changed state that all critters of the species share. */
  "shared",
  /** A draw had too many values to try each. */
  "probed",
  "seeded",
  /** A call of a getter drew a number, or changed the critter's state. */
  "getterHasEffects",
  "unreadableState",
  /** The critter depends on something that the graph leaves out, so the graph proves nothing. */
  "unsound",
  /** A move changed its colour or text, or might have. */
  "changesLook",
] as const;

export type Mark = (typeof MARKS)[number];

export interface CritterGraph extends StateGraph {
  readonly marks: ReadonlySet<Mark>;
}

function branchesIn(words: Int32Array): Branch[] {
  const branches: Branch[] = [];
  for (let at = 0; at < words.length;) {
    const [mask, input, end] = [words[at], words[at + 1], at + 3 + 3 * words[at + 2]];
    if (!(end > at && end <= words.length)) throw garbled();
    const transitions: Transition[] = [];
    for (at += 3; at < end; at += 3)
      transitions.push({ answer: words[at], next: words[at + 1], chance: words[at + 2] / CERTAIN });
    branches.push({ mask, input, transitions });
  }
  return branches;
}

export function readGraph(reply: Reader): CritterGraph {
  const [root, bits] = [reply.int(), reply.int()];
  const nodes: Branch[][] = reply.list(() => branchesIn(reply.ints()));
  const marks = new Set(MARKS.filter((_, index) => bits & (1 << index)));
  return { nodes, births: nodes[root] ?? [], marks };
}
