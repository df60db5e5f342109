import { type EditionName, possibleView } from "../engine/edition";
import { EMPTY, extrasOf, headingOf, neighborAt } from "../engine/view";
import type { RuleTable } from "../model/rule-table";
import { scriptedPart } from "../engine/own-state";
import { birthDetail } from "../protocol/scenario";

/** The plainest view, with one thing in front, that makes a rule fire. */
export interface Trigger {
  readonly rule: number;
  readonly front: number;
  readonly view: number;
  /** The whole view, with the heading and infect count that the rule needs. */
  readonly whole: number;
}

/** How far a view is from an open field, seen by a newborn that faces north. */
export function clutter(view: number): number {
  const sides = [1, 2, 3].filter((side) => neighborAt(view, side) !== EMPTY).length;
  return sides + 4 * Math.sign(headingOf(view)) + 8 * extrasOf(view);
}

export function triggersOf({ table, choices }: RuleTable, edition: EditionName): Trigger[] {
  const plainest = new Map<number, number>();
  table.forEach((rule, view) => {
    if (rule >= choices.length || possibleView(view, edition) !== view) return;
    const known = plainest.get(rule * 4 + (view & 3));
    if (known === undefined || clutter(view) < clutter(known))
      plainest.set(rule * 4 + (view & 3), view);
  });
  return [...plainest]
    .sort(([a], [b]) => a - b)
    .map(([key, whole]) => ({
      rule: key >> 2,
      front: key & 3,
      view: scriptedPart(whole, edition),
      whole,
    }));
}

/** The birth after which a critter's first view is this one. */
export function birthFor(view: number, edition: EditionName, flag: boolean): number {
  return birthDetail(flag, headingOf(view), edition === "infect-count" ? extrasOf(view) : 0);
}
