import { SearchQueue } from "./search-queue";
import type { AnswerSpecification } from "./specification";
import {
  isExplored,
  type Path,
  pathTo,
  type Reached,
  SKIPPED,
  type StateGraph,
} from "./state-graph";

/** A life whose last answer is wrong, with the chance that the program's draws go that way. */
export interface Witness extends Path {
  readonly chance: number;
}

export interface ProductSearch {
  /** The shortest for each rule that is broken. */
  readonly witnesses: readonly Witness[];
  /** Every sequence of this many inputs was followed. Infinity when the states close. */
  readonly depth: number;
  /** How many of the program's states were reached. */
  readonly states: number;
}

/** The program and its specification, after the same inputs. */
interface ProductState extends Reached {
  readonly node: number;
  readonly specified: number;
  readonly length: number;
  readonly chance: number;
}

const MOST_STATES = 150_000;

/** Explicit-state model checking: a breadth-first search of the product of the two machines. */
export function searchProduct(
  graph: StateGraph,
  specification: AnswerSpecification,
): ProductSearch {
  const witnesses = new Map<number, Witness>();
  const nodes = new Set<number>();
  const queue = new SearchQueue<ProductState>(
    ({ node, specified }) => specified * graph.nodes.length + node,
  );
  let depth = graph.births.length > 0 ? Infinity : 0;
  const reach = (state: ProductState): void => {
    if (isExplored(graph, state.node) && queue.size < MOST_STATES) {
      nodes.add(state.node);
      queue.add(state);
    } else depth = Math.min(depth, state.length);
  };

  for (const start of specification.starts) {
    for (const { input, transitions } of graph.births) {
      const specified = specification.afterBirth?.(start, input) ?? start;
      for (const { next, chance } of transitions)
        reach({ node: next, specified, length: 0, chance, input });
    }
  }
  for (const before of queue) {
    for (const branch of graph.nodes[before.node] ?? []) {
      for (const inputClass of specification.classesOf(branch, before.specified)) {
        const { input, rule } = inputClass;
        for (const { answer, next, chance: share } of branch.transitions) {
          const [length, chance] = [before.length + 1, before.chance * share];
          if (answer >= 0 && specification.allows(before.specified, inputClass, answer)) {
            const specified = specification.after(before.specified, inputClass, answer);
            if (specified !== undefined)
              reach({ node: next, specified, length, chance, before, input });
            continue;
          }
          depth = Math.min(depth, before.length);
          if (answer !== SKIPPED && !witnesses.has(rule))
            witnesses.set(rule, { ...pathTo({ input, before }), chance });
        }
      }
    }
  }
  return { witnesses: [...witnesses.values()], depth, states: nodes.size };
}
