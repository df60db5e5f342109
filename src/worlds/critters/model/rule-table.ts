import {
  ACTIONS,
  EXTRAS_SHIFT,
  extrasOf,
  headingOf,
  HEADINGS,
  neighborAt,
  neighborHeadingAt,
  NEIGHBORS,
  SIDES,
  threatAt,
} from "../engine/view";
import type { Condition, Rule } from "./description";

export const NO_RULE = 255;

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
  return table[(view & 1023) | (Math.min(view >> EXTRAS_SHIFT, topExtras) << EXTRAS_SHIFT)];
}

const THREAT_FIELDS = SIDES.map((side) => `${side}Threat` as const);
const DIRECTION_FIELDS = SIDES.map((side) => `${side}Direction` as const);

/** Whether a view meets the condition. Each list becomes a bit mask, since views are many. */
export function testOf(condition: Condition): (view: number) => boolean {
  const mask = <Name>(all: readonly Name[], some: readonly Name[] = all): number =>
    some.reduce((bits, name) => bits | (1 << all.indexOf(name)), 0);
  const things = SIDES.map((side) => mask(NEIGHBORS, condition[side]));
  const threats = THREAT_FIELDS.map((field) => condition[field]);
  const ways = DIRECTION_FIELDS.map((field) => mask(HEADINGS, condition[field]));
  const headings = mask(HEADINGS, condition.direction);
  const { atLeast = 0, atMost = Infinity } = condition.infectCount ?? {};
  return (view) => {
    for (let side = 0; side < 4; side++) {
      if (((things[side] >> neighborAt(view, side)) & 1) === 0) return false;
      if (threats[side] === !threatAt(view, side)) return false;
      if (((ways[side] >> neighborHeadingAt(view, side)) & 1) === 0) return false;
    }
    const extras = extrasOf(view);
    return ((headings >> headingOf(view)) & 1) === 1 && extras >= atLeast && extras <= atMost;
  };
}

function topExtrasOf(condition: Condition): number {
  if (THREAT_FIELDS.some((field) => condition[field] !== undefined)) return 15;
  if (DIRECTION_FIELDS.some((field) => condition[field] !== undefined)) return 255;
  const { atLeast = 0, atMost = -1 } = condition.infectCount ?? {};
  return Math.max(atLeast, atMost + 1);
}

function tableOf(rules: readonly Rule[], topExtras: number): Uint8Array {
  const table = new Uint8Array((topExtras + 1) << EXTRAS_SHIFT).fill(NO_RULE);
  rules.forEach(({ when }, rule) => {
    for (const holds of (when.length === 0 ? [{}] : when).map(testOf)) {
      for (let view = 0; view < table.length; view++) {
        if (table[view] === NO_RULE && holds(view)) table[view] = rule;
      }
    }
  });
  return table;
}

const compiled = new WeakMap<readonly Rule[], RuleTable>();

export function compileRules(rules: readonly Rule[]): RuleTable {
  const known = compiled.get(rules);
  if (known) return known;
  const topExtras = Math.max(0, ...rules.flatMap((rule) => rule.when.map(topExtrasOf)));
  const table = tableOf(rules, topExtras);
  const choices = rules.map(({ kind, actions, weights }) => ({
    actions: actions.map((action) => ACTIONS.indexOf(action)),
    weights: kind === "oneOf" ? (weights ?? actions.map(() => 1)) : [],
  }));
  const ruleTable = { table, topExtras, choices };
  compiled.set(rules, ruleTable);
  return ruleTable;
}

export function isPattern(choice: Choice): boolean {
  return choice.weights.length === 0 && choice.actions.length > 1;
}
