import type { Branch, Transition } from "../../verification/state-graph";
import type { Looks } from "../protocol/state-graph";

/** Node 0 holds the births. A state with a look and no node was reached and not explored. */
export interface ModelGraph {
  readonly nodes: readonly (readonly Branch[])[];
  readonly looks: readonly Looks[];
}

/** States that differ only after more calls than this are left as they are. */
const MOST_ROUNDS = 120;

function successorsOf(node: readonly Branch[]): number[] {
  return node.flatMap(({ transitions }) => transitions.map(({ next }) => next));
}

/** By state, the fewest calls from birth to it. */
export function depthsIn({ nodes, looks }: ModelGraph): number[] {
  const depths = looks.map(() => Infinity).with(0, -1);
  // States are numbered breadth first.
  nodes.forEach((node, from) => {
    for (const next of successorsOf(node)) depths[next] = Math.min(depths[next], depths[from] + 1);
  });
  return depths;
}

function renumbered(node: readonly Branch[], classes: readonly (number | undefined)[]): Branch[] {
  return node.map((branch) => {
    const merged = new Map<string, Transition>();
    for (const { answer, next: state, chance } of branch.transitions) {
      const next = classes[state] as number;
      const key = `${answer} ${next}`;
      merged.set(key, { answer, next, chance: chance + (merged.get(key)?.chance ?? 0) });
    }
    const transitions = [...merged.values()].sort((a, b) => a.answer - b.answer || a.next - b.next);
    return { ...branch, transitions };
  });
}

function numbered(keys: readonly (string | undefined)[]): (number | undefined)[] {
  const numbers = new Map<string, number>();
  return keys.map((key) => {
    if (key !== undefined && !numbers.has(key)) numbers.set(key, numbers.size);
    return key === undefined ? undefined : numbers.get(key);
  });
}

/**
 * Merges states that behave alike, by partition refinement (Moore, 1956). Each round tells states
 * apart by one more call, so a state near the unexplored ones drops out. A counter that grows for ever
 * but only matters modulo 6 becomes six states, on the assumption that the repetition goes on. `depth`
 * is the length of the lives for which nothing is assumed. Undefined if no repetition is found.
 */
export function minimised(graph: ModelGraph): (ModelGraph & { depth: number }) | undefined {
  const { nodes, looks } = graph;
  let classes = numbered(
    looks.map((look, state) => (state === 0 ? "births" : JSON.stringify(look))),
  );
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const known = classes;
    const refined = numbered(
      looks.map((_, state) => {
        const node = nodes.at(state);
        if (!node || successorsOf(node).some((next) => known[next] === undefined)) return undefined;
        const branches = renumbered(node, known).map(({ mask, input, transitions }) =>
          [
            mask,
            input,
            ...transitions.map((one) => `${one.answer}>${one.next}:${one.chance.toFixed(5)}`),
          ].join(),
        );
        return `${known[state]} ${branches.join(";")}`;
      }),
    );
    if (refined[0] === undefined) return undefined;
    const examples = new Map<number | undefined, number>();
    let isStable = true;
    refined.forEach((one, state) => {
      if (one === undefined) return;
      if (!examples.has(known[state])) examples.set(known[state], state);
      isStable &&= refined[examples.get(known[state]) as number] === one;
    });
    if (isStable && known.every((one) => one === undefined || examples.has(one))) {
      const states = [...examples].sort(([a = 0], [b = 0]) => a - b).map(([, state]) => state);
      const unsure = depthsIn(graph).filter((_, state) => refined[state] === undefined);
      return {
        nodes: states.map((state) => renumbered(nodes[state], known)),
        looks: states.map((state) => looks[state]),
        depth: unsure.reduce((least, depth) => Math.min(least, depth), Infinity),
      };
    }
    classes = refined;
  }
  return undefined;
}
