import { type EditionName, possibleView } from "../engine/edition";
import {
  EXTRAS_SHIFT,
  extrasOf,
  HEADING_SHIFT,
  headingAfter,
  headingOf,
  INFECT,
  OTHER,
} from "../engine/view";
import type { Rule } from "./description";
import { ReferenceModel, type PatternFault } from "./reference-model";
import { type RuleTable, compileRules } from "./rule-table";

/** One critter's rules as a state machine, which can be put in any state. */
export class StateMachine {
  readonly ruleTable: RuleTable;
  readonly start: readonly number[];
  private readonly reference: ReferenceModel;

  constructor(rules: readonly Rule[], patternFault?: PatternFault) {
    this.ruleTable = compileRules(rules);
    this.start = rules.map(() => 0);
    this.reference = new ReferenceModel(this.ruleTable, 1, patternFault);
  }

  /** `allowed` has a bit for each action, and `places` is where each pattern then stands. */
  step(
    places: readonly number[],
    view: number,
  ): { rule: number; allowed: number; places: number[] } {
    const own = this.reference.placesOf(0);
    own.set(places);
    const allowed = this.reference.next(0, view);
    return { rule: this.reference.rule, allowed, places: [...own] };
  }
}

/**
 * All the views that some rules could tell apart. A stance is the part of a view that follows from
 * the critter's own past, its heading and infect count, as far as the rules care.
 */
export class ViewSpace {
  readonly stances: number[] = [];
  private readonly headings: boolean;
  private readonly topCount: number;
  private readonly surroundings: number[] = [];

  constructor(rules: readonly Rule[], topExtras: number, edition: EditionName) {
    this.headings = rules.some(({ when }) => when.some(({ direction }) => direction));
    this.topCount = edition === "infect-count" ? topExtras : 0;
    for (let count = 0; count <= this.topCount; count++) {
      for (let heading = 0; heading < (this.headings ? 4 : 1); heading++) {
        this.stances.push((heading << HEADING_SHIFT) | (count << EXTRAS_SHIFT));
      }
    }
    for (let extras = 0; extras <= topExtras - this.topCount; extras++) {
      for (let neighbors = 0; neighbors < 256; neighbors++) {
        const view = neighbors | (extras << EXTRAS_SHIFT);
        if (possibleView(view, edition) === view) this.surroundings.push(view);
      }
    }
  }

  viewsFrom(stance: number): number[] {
    return this.surroundings.map((view) => view | stance);
  }

  stanceAfter(view: number, action: number): number {
    const heading = this.headings ? headingAfter(headingOf(view), action) : 0;
    const infected = Number(action === INFECT && (view & 3) === OTHER);
    const count = Math.min(extrasOf(view) + infected, this.topCount);
    return (heading << HEADING_SHIFT) | (count << EXTRAS_SHIFT);
  }
}

export function actionsIn(allowed: number): number[] {
  return [0, 1, 2, 3].filter((action) => (allowed >> action) & 1);
}
