import type { InputClasses, Stances } from "../model/input-classes";
import type { Choice } from "../model/rule-table";
import { type Branch, NOWHERE, type StateGraph, type Transition } from "../protocol/state-graph";
import { SKIPPED } from "../protocol/trace";
import { type Trail, trailTo } from "./walk";

/*
 * Works out the odds of each random rule as an onlooker would: given the views and the answers so
 * far, but not the critter's state. So one that tosses its coin a move ahead is still fair.
 */

/** Odds that are this near to the description's are fair. */
export const TOLERANCE = 1e-4;
const MOST_BELIEFS = 400;

/** The last move of this life has the wrong odds. */
export interface Bias extends Trail {
  readonly rule: number;
  /** By action. */
  readonly chances: readonly number[];
  /** How far the furthest is from the description's. */
  readonly error: number;
}

export interface Reckoning {
  readonly bias?: Bias;
  /** The odds are right after every history. */
  readonly fair: boolean;
}

/** The states that the critter may be in, each with its chance. */
type Belief = ReadonlyMap<number, number>;

interface Point {
  readonly belief: Belief;
  readonly stance: number;
  readonly before?: Point;
  readonly view: number;
  /** The belief is only a few births, so it shows odds only where they all have the same. */
  readonly guessed?: boolean;
}

function beliefAfter(outcomes: readonly Transition[]): Belief {
  const whole = outcomes.reduce((sum, { chance }) => sum + chance, 0);
  const belief = new Map<number, number>();
  for (const { next, chance } of outcomes)
    belief.set(next, (belief.get(next) ?? 0) + chance / whole);
  return belief;
}

function chancesOf(outcomes: readonly Transition[]): number[] {
  const chances = [0, 0, 0, 0];
  for (const { answer, chance } of outcomes) chances[answer] += chance;
  return chances;
}

/** A wrong answer is charged under `moves`. Beside one, only a choice that is too likely is unfair. */
function errorOf({ actions, weights }: Choice, chances: readonly number[]): number {
  const whole = weights.reduce((sum, weight) => sum + weight);
  const strays = chances.some((chance, action) => chance > 0 && !actions.includes(action));
  const errors = actions.map((action, index) => chances[action] - weights[index] / whole);
  return Math.max(...(strays ? errors : errors.map(Math.abs)));
}

export function reckon(graph: StateGraph, inputClasses: InputClasses, stances: Stances): Reckoning {
  const seen = new Set<string>();
  const queue: Point[] = [];
  let fair = graph.births.length > 0;
  const reach = (point: Point): void => {
    const states = [...point.belief].sort(([a], [b]) => a - b);
    const key = `${point.stance} ${states.map(([node, chance]) => `${node}:${chance.toFixed(6)}`).join()}`;
    if (seen.has(key)) return;
    const mapped = states.every(([node]) => node !== NOWHERE && graph.nodes[node] !== undefined);
    if (mapped && queue.length < MOST_BELIEFS + stances.all.length) queue.push(point);
    else fair = false;
    seen.add(key);
  };
  const outcomesOf = (belief: Belief, { mask }: Branch, view: number): Transition[] =>
    [...belief].flatMap(([node, weight]) => {
      const branch = graph.nodes[node]?.find((one) => (view & one.mask) === one.view);
      // This state asks more questions than the first, so the view does not stand for all others.
      fair &&= branch !== undefined && (branch.mask & ~mask) === 0;
      const outcomes = branch?.outcomes ?? [{ answer: SKIPPED, next: NOWHERE, chance: 0 }];
      return outcomes.map((outcome) => ({ ...outcome, chance: outcome.chance * weight }));
    });

  for (const stance of stances.all) {
    for (const { view, outcomes } of graph.births) {
      const found = outcomes.filter(({ answer }) => answer !== SKIPPED);
      const guessed = found.length < outcomes.length;
      fair &&= !guessed;
      if (found.length > 0) reach({ belief: beliefAfter(found), stance, view, guessed });
    }
  }
  for (const before of queue) {
    const [first] = before.belief.keys();
    for (const branch of graph.nodes[first] ?? []) {
      for (const { view, rule } of inputClasses.waysOf(branch, before.stance)) {
        const outcomes = outcomesOf(before.belief, branch, view);
        if (outcomes.some(({ answer }) => answer < 0)) {
          fair = false;
          continue;
        }
        const byAction = [0, 1, 2, 3].map((action) => outcomes.filter((o) => o.answer === action));
        const chances = chancesOf(outcomes);
        const differs = (node: number): boolean =>
          chancesOf(outcomesOf(new Map([[node, 1]]), branch, view)).some(
            (chance, action) => Math.abs(chance - chances[action]) > TOLERANCE / 10,
          );
        if (before.guessed && [...before.belief.keys()].some(differs)) continue;
        const choice = inputClasses.ruleTable.choices.at(rule);
        const error = choice?.weights.length ? errorOf(choice, chances) : 0;
        // A choice that takes no draw may come from a generator of the student's own making.
        const drawn = byAction.filter((some) => some.length > 0).length > 1;
        if (error > TOLERANCE && drawn)
          return { fair: false, bias: { ...trailTo({ view, before }), rule, chances, error } };
        fair &&= error <= TOLERANCE;
        if (before.guessed) continue;
        byAction.forEach((some, action) => {
          const stance = stances.after(before.stance, view, action);
          if (chances[action] > 0 && stance !== undefined)
            reach({ belief: beliefAfter(some), stance, before, view });
        });
      }
    }
  }
  return { fair };
}
