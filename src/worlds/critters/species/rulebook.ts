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
export interface Rulebook {
  /** The index of the rule that fires, for each view with extras up to `topExtras`. */
  readonly table: Uint8Array;
  /** The rules treat all extras from this value up alike. */
  readonly topExtras: number;
  readonly choices: readonly Choice[];
}

export function ruleAt({ table, topExtras }: Rulebook, view: number): number {
  return table[(view & 1023) | (Math.min(view >> EXTRAS_SHIFT, topExtras) << EXTRAS_SHIFT)];
}

const THREAT_FIELDS = SIDES.map((side) => `${side}Threat` as const);
const DIRECTION_FIELDS = SIDES.map((side) => `${side}Direction` as const);

function holds(condition: Condition, view: number): boolean {
  for (let side = 0; side < 4; side++) {
    if (condition[SIDES[side]]?.includes(NEIGHBORS[neighborAt(view, side)]) === false) return false;
    if (condition[THREAT_FIELDS[side]] === !threatAt(view, side)) return false;
    const heading = HEADINGS[neighborHeadingAt(view, side)];
    if (condition[DIRECTION_FIELDS[side]]?.includes(heading) === false) return false;
  }
  if (condition.direction?.includes(HEADINGS[headingOf(view)]) === false) return false;
  const { atLeast = 0, atMost = Infinity } = condition.infectCount ?? {};
  return extrasOf(view) >= atLeast && extrasOf(view) <= atMost;
}

function topExtrasOf(condition: Condition): number {
  if (THREAT_FIELDS.some((field) => condition[field] !== undefined)) return 15;
  if (DIRECTION_FIELDS.some((field) => condition[field] !== undefined)) return 255;
  const { atLeast = 0, atMost = -1 } = condition.infectCount ?? {};
  return Math.max(atLeast, atMost + 1);
}

const compiled = new WeakMap<readonly Rule[], Rulebook>();

export function rulebookOf(rules: readonly Rule[]): Rulebook {
  const known = compiled.get(rules);
  if (known) return known;
  const topExtras = Math.max(0, ...rules.flatMap((rule) => rule.when.map(topExtrasOf)));
  const table = Uint8Array.from({ length: (topExtras + 1) << EXTRAS_SHIFT }, (_, view) => {
    const index = rules.findIndex(
      ({ when }) => when.length === 0 || when.some((condition) => holds(condition, view)),
    );
    return index < 0 ? NO_RULE : index;
  });
  const choices = rules.map(({ kind, actions, weights }) => ({
    actions: actions.map((action) => ACTIONS.indexOf(action)),
    weights: kind === "oneOf" ? (weights ?? actions.map(() => 1)) : [],
  }));
  const rulebook = { table, topExtras, choices };
  compiled.set(rules, rulebook);
  return rulebook;
}

export function isPattern(choice: Choice): boolean {
  return choice.weights.length === 0 && choice.actions.length > 1;
}
