import { weaklyMemoized } from "../../../memoized";
import {
  ACTIONS,
  extrasOf,
  headingOf,
  HEADINGS,
  neighborAt,
  neighborHeadingAt,
  NEIGHBORS,
  SIDES,
  threatAt,
  withExtras,
} from "../engine/view";
import { MOST_EXPLORED_COUNT } from "../engine/view-masks";
import type { Condition, Rule } from "./description";

export const NO_RULE = 255;

/**
 * The highest infect count that a rule may name. Exploring must reach some counts above it, and
 * cannot tell counts above `MOST_EXPLORED_COUNT` apart, so with a higher one `proved` could be false.
 */
export const MOST_COUNT_IN_RULE = MOST_EXPLORED_COUNT - 5;

export interface Choice {
  readonly actions: readonly number[];
  /** Empty for a cycle. */
  readonly weights: readonly number[];
}

/** A species' rules as one table look-up, which is also the form that hosts are given. */
export interface RuleTable {
  /** The index of the rule that fires, for each view with extras up to `topExtras`. */
  readonly table: Uint8Array;
  /** The rules treat all extras from this value up alike. */
  readonly topExtras: number;
  readonly choices: readonly Choice[];
}

export function ruleAt({ table, topExtras }: RuleTable, view: number): number {
  return table[withExtras(view, Math.min(extrasOf(view), topExtras))];
}

const THREAT_FIELDS = SIDES.map((side) => `${side}Threat` as const);
const DIRECTION_FIELDS = SIDES.map((side) => `${side}Direction` as const);

/** A test of whether a view meets the condition. Lists become tables, since views are many. */
export function testOf(condition: Condition): (view: number) => boolean {
  const accepted = <Name>(all: readonly Name[], some: readonly Name[] = all): boolean[] =>
    all.map((name) => some.includes(name));
  const neighbors = SIDES.map((side) => accepted(NEIGHBORS, condition[side]));
  const threats = THREAT_FIELDS.map((field) => condition[field]);
  const directions = DIRECTION_FIELDS.map((field) => accepted(HEADINGS, condition[field]));
  const headings = accepted(HEADINGS, condition.direction);
  const { atLeast = 0, atMost = Infinity } = condition.infectCount ?? {};
  return (view) => {
    for (let side = 0; side < 4; side++) {
      if (!neighbors[side][neighborAt(view, side)]) return false;
      if (threats[side] === !threatAt(view, side)) return false;
      if (!directions[side][neighborHeadingAt(view, side)]) return false;
    }
    return headings[headingOf(view)] && extrasOf(view) >= atLeast && extrasOf(view) <= atMost;
  };
}

function topExtrasOf(condition: Condition): number {
  if (THREAT_FIELDS.some((field) => condition[field] !== undefined)) return 15;
  if (DIRECTION_FIELDS.some((field) => condition[field] !== undefined)) return 255;
  const { atLeast = 0, atMost = -1 } = condition.infectCount ?? {};
  if (Math.max(atLeast, atMost) > MOST_COUNT_IN_RULE) {
    throw new RangeError(`A rule cannot name an infect count above ${MOST_COUNT_IN_RULE}.`);
  }
  return Math.max(atLeast, atMost + 1);
}

function tableOf(rules: readonly Rule[], topExtras: number): Uint8Array {
  const table = new Uint8Array(withExtras(0, topExtras + 1)).fill(NO_RULE);
  rules.forEach(({ when }, rule) => {
    for (const holds of (when.length === 0 ? [{}] : when).map(testOf)) {
      for (let view = 0; view < table.length; view++) {
        if (table[view] === NO_RULE && holds(view)) table[view] = rule;
      }
    }
  });
  return table;
}

export const compileRules = weaklyMemoized((rules: readonly Rule[]): RuleTable => {
  const topExtras = Math.max(0, ...rules.flatMap((rule) => rule.when.map(topExtrasOf)));
  const table = tableOf(rules, topExtras);
  const choices = rules.map(({ kind, actions, weights }) => ({
    actions: actions.map((action) => ACTIONS.indexOf(action)),
    weights: kind === "oneOf" ? (weights ?? actions.map(() => 1)) : [],
  }));
  return { table, topExtras, choices };
});

export function isPattern(choice: Choice): boolean {
  return choice.weights.length === 0 && choice.actions.length > 1;
}
