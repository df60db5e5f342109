import type { ActionSet } from "../engine/action-set";
import type { Rule } from "./description";
import { type PatternFault, ReferenceModel } from "./reference-model";
import { compileRules, type RuleTable } from "./rule-table";

/** One critter's rules as a state machine. A state is the critter's place in each rule's pattern. */
export class StateMachine {
  readonly ruleTable: RuleTable;
  readonly start: readonly number[];
  private readonly reference: ReferenceModel;

  constructor(rules: readonly Rule[], patternFault?: PatternFault) {
    this.ruleTable = compileRules(rules);
    this.start = rules.map(() => 0);
    this.reference = new ReferenceModel(this.ruleTable, 1, patternFault);
  }

  step(
    places: readonly number[],
    view: number,
  ): { rule: number; allowed: ActionSet; places: number[] } {
    const own = this.reference.placesOf(0);
    own.set(places);
    const allowed = this.reference.next(0, view);
    return { rule: this.reference.rule, allowed, places: [...own] };
  }
}
