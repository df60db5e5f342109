import { hashOfBytes } from "../../hash";
import { garbled, Reader } from "../../hosts/process/wire";
import type { Branch, StateGraph, Transition } from "../../verification/state-graph";
import { type ActionMethod, COLOR, type Getter, MOVE, type Shown } from "../api/methods";

/*
 * A critter's state graph, as a host sends it. The host knows nothing of the description. On the
 * wire a node is its branches: for each a mask, an input and a count, and then that many transitions,
 * each an answer, the next node and a chance in units of 2^-30.
 */

export const CERTAIN = 2 ** 30;

/** An input of the graph is a view, with the method above it. Explorer.java has the same. */
const METHOD_SHIFT = 26;
export const METHOD_MASK = 15 << METHOD_SHIFT;

export function inputOf(method: ActionMethod, view: number): number {
  return view | ((method - MOVE) << METHOD_SHIFT);
}

export function callIn(input: number): { method: ActionMethod; view: number } {
  return { method: ((input >> METHOD_SHIFT) + MOVE) as ActionMethod, view: input & ~METHOD_MASK };
}

/** What a host can notice while it explores, in the order of their bits. RestorableCritter.java has the same. */
export const MARKS = [
  /** A call changed state that all critters of the species share. */
  "shared",
  /** A draw had too many values to try each. */
  "probed",
  "seeded",
  /** A call of a getter drew a number, or changed the critter's state. */
  "getterHasEffects",
  "unreadableState",
  /** The critter depends on something that the graph leaves out, so the graph proves nothing. */
  "unsound",
] as const;

export type Mark = (typeof MARKS)[number];

/** What the getters returned on reaching a state. Null stands for anything that is no colour, or no text. */
export type Looks = readonly [color: number | null, text: string | null];

export interface CritterGraph extends StateGraph {
  readonly marks: ReadonlySet<Mark>;
  /** By node, for the unexplored ones too. Empty where paths were not merged. */
  readonly looks: readonly Looks[];
  /** The same for equal graphs, and for no others. */
  readonly digest?: string;
}

export function lookIn(looks: Looks, getter: Getter): Shown | null {
  return getter === COLOR ? looks[0] : looks[1];
}

export function wordsOf(branches: readonly Branch[]): number[] {
  return branches.flatMap(({ mask, input, transitions }) => [
    ...[mask, input, transitions.length],
    ...transitions.flatMap(({ answer, next, chance }) => [
      answer,
      next,
      Math.round(chance * CERTAIN),
    ]),
  ]);
}

export function branchesIn(words: ArrayLike<number>): Branch[] {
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

/** The branches are unpacked only if they are wanted. A graph that has been searched before needs none. */
export function readGraph(reply: Reader): CritterGraph {
  const rest = reply.rest();
  const [root, bits] = [reply.int(), reply.int()];
  const words = new Reader(reply.rest());
  reply.list(() => reply.skipBytes());
  const marks = new Set(MARKS.filter((_, index) => bits & (1 << index)));
  const looks = reply.list((): Looks => {
    const [color, hasText, text] = [reply.int(), reply.int() === 1, reply.text()];
    return [color < 0 ? null : color, hasText ? text : null];
  });
  let nodes: Branch[][] | undefined;
  return {
    get nodes() {
      return (nodes ??= words.list(() => branchesIn(words.ints())));
    },
    get births() {
      return this.nodes[root] ?? [];
    },
    marks,
    looks,
    digest: hashOfBytes(rest.subarray(0, rest.length - reply.rest().length)),
  };
}
