import { SearchQueue } from "./search-queue";
import type { OddsSpecification } from "./specification";
import {
  type Branch,
  isExplored,
  NOWHERE,
  type Path,
  pathTo,
  type Reached,
  readsMoreThan,
  SKIPPED,
  standsFor,
  type StateGraph,
  type Transition,
} from "./state-graph";
import { total } from "./statistics";

/*
 * Works out the odds of each answer given the inputs and answers so far, and not given the program's
 * state. So a program that draws its number one move ahead is fair. This is the forward algorithm
 * for hidden Markov models (Rabiner, 1989), run over every history.
 */

/** Odds that are this near to the specification's are fair. */
export const TOLERANCE = 1e-4;
/** Beyond one for each start, and two for each state of the graph. */
const SPARE_BELIEFS = 400;

/** The last answer of this life has the wrong odds. */
export interface Bias extends Path {
  readonly rule: number;
  /** By answer. */
  readonly chances: readonly number[];
  readonly wanted: ReadonlyMap<number, number>;
  /** The largest difference from the specification's odds. */
  readonly error: number;
}

export interface ProbabilityCheck {
  readonly bias?: Bias;
  /** The odds are right after every history. */
  readonly fair: boolean;
}

/** The states that the program may be in, each with its chance. */
type Belief = ReadonlyMap<number, number>;

interface BeliefState extends Reached {
  readonly belief: Belief;
  readonly specified: number;
  /** The belief is a sample of a few births, so it shows odds only where all of them agree. */
  readonly sampled?: boolean;
}

function beliefAfter(transitions: readonly Transition[]): Belief {
  const whole = total(transitions.map(({ chance }) => chance));
  const belief = new Map<number, number>();
  for (const { next, chance } of transitions)
    belief.set(next, (belief.get(next) ?? 0) + chance / whole);
  return belief;
}

function keyOf({ belief, specified }: BeliefState): string {
  if (belief.size === 1) return `${specified} ${belief.keys().next().value}`;
  const states = [...belief].sort(([a], [b]) => a - b);
  return `${specified} ${states.map(([node, chance]) => `${node}:${chance.toFixed(6)}`).join()}`;
}

/** An answer that is never allowed is another fault. Beside one, only odds that are too high count. */
function errorOf(odds: ReadonlyMap<number, number>, chances: readonly number[]): number {
  const hasWrongAnswer = chances.some((chance, answer) => chance > 0 && !odds.has(answer));
  const errors = [...odds].map(([answer, chance]) => chances[answer] - chance);
  return Math.max(...(hasWrongAnswer ? errors : errors.map(Math.abs)));
}

export function checkProbabilities(
  graph: StateGraph,
  specification: OddsSpecification,
): ProbabilityCheck {
  const queue = new SearchQueue(keyOf);
  const most = SPARE_BELIEFS + specification.starts.length + 2 * graph.nodes.length;
  let fair = graph.births.length > 0;
  const reach = (state: BeliefState): void => {
    const hasRoom = queue.size < most || queue.has(state);
    if (hasRoom && [...state.belief.keys()].every((node) => isExplored(graph, node)))
      queue.add(state);
    else fair = false;
  };
  const transitionsOf = (belief: Belief, first: Branch, input: number): Transition[] =>
    [...belief].flatMap(([node, weight]) => {
      const branch = graph.nodes[node]?.find((one) => standsFor(one, input));
      // Where this state reads more than the first, the input does not stand for its whole class.
      fair &&= branch !== undefined && !readsMoreThan(branch, first);
      const transitions = branch?.transitions ?? [{ answer: SKIPPED, next: NOWHERE, chance: 0 }];
      return transitions.map((one) => ({ ...one, chance: one.chance * weight }));
    });
  const chancesOf = (transitions: readonly Transition[]): number[] => {
    const chances = Array<number>(specification.answerCount).fill(0);
    for (const { answer, chance } of transitions) chances[answer] += chance;
    return chances;
  };

  for (const start of specification.starts) {
    for (const { input, transitions } of graph.births) {
      const specified = specification.afterBirth?.(start, input) ?? start;
      const found = transitions.filter(({ answer }) => answer !== SKIPPED);
      const sampled = found.length < transitions.length;
      fair &&= !sampled;
      if (found.length > 0) reach({ belief: beliefAfter(found), specified, input, sampled });
    }
  }
  for (const before of queue) {
    const [first] = before.belief.keys();
    for (const branch of graph.nodes[first] ?? []) {
      for (const inputClass of specification.classesOf(branch, before.specified)) {
        const { input, rule } = inputClass;
        const transitions = transitionsOf(before.belief, branch, input);
        if (transitions.some(({ answer }) => answer < 0)) {
          fair = false;
          continue;
        }
        const chances = chancesOf(transitions);
        const differs = (node: number): boolean =>
          chancesOf(transitionsOf(new Map([[node, 1]]), branch, input)).some(
            (chance, answer) => Math.abs(chance - chances[answer]) > TOLERANCE / 10,
          );
        if (before.sampled && [...before.belief.keys()].some(differs)) continue;
        const odds = specification.oddsOf(before.specified, inputClass);
        const error = odds ? errorOf(odds, chances) : 0;
        // An answer that takes no draw may come from a generator that the program itself implements.
        const isDrawn = transitions.some(({ answer }) => answer !== transitions[0].answer);
        if (odds && error > TOLERANCE && isDrawn)
          return {
            fair: false,
            bias: { ...pathTo({ input, before }), rule, chances, wanted: odds, error },
          };
        fair &&= error <= TOLERANCE;
        if (before.sampled) continue;
        chances.forEach((chance, answer) => {
          const specified = specification.after(before.specified, inputClass, answer);
          if (chance === 0 || specified === undefined) return;
          const belief = beliefAfter(transitions.filter((one) => one.answer === answer));
          reach({ belief, specified, before, input });
        });
      }
    }
  }
  return { fair };
}
