import type { Stream } from "../../../chance";
import {
  type ActionSet,
  actionSetOf,
  ANY_ACTION,
  lastActionIn,
  onlyAction,
} from "../engine/action-set";
import type { Behavior } from "../engine/simulator";
import { frontOf, LEFT } from "../engine/view";
import { isPattern, NO_RULE, ruleAt, type RuleTable } from "./rule-table";

/** A wrong way to keep one's place in a pattern, for mutants that no list of rules can express. */
export type PatternFault = { readonly rule: number } & (
  | { readonly kind: "restarts" | "advances"; readonly after: readonly number[] }
  | { readonly kind: "shared"; readonly resetAtBirth: boolean }
  /** With this in front, it stays at its place, unless that is the last. */
  | { readonly kind: "waits"; readonly front: number }
  /** After its last action the pattern goes back to this place, and not to its start. */
  | { readonly kind: "loops"; readonly to: number }
);

/** Keeps each critter's place in a species' patterns, and says what it may do next. */
export class ReferenceModel {
  /** The rule that fired on the latest move. */
  rule = NO_RULE;

  private readonly places: Int32Array;
  private readonly width: number;
  /** By rule, or 0 for a pattern, whose answer depends on the place. */
  private readonly allowed: readonly ActionSet[];

  constructor(
    private readonly ruleTable: RuleTable,
    critters: number,
    private readonly patternFault?: PatternFault,
  ) {
    this.width = ruleTable.choices.length;
    this.places = new Int32Array((critters + 1) * this.width);
    this.allowed = ruleTable.choices.map((choice) =>
      isPattern(choice) ? 0 : actionSetOf(choice.actions),
    );
  }

  born(critter: number): void {
    for (let rule = 0; rule < this.width; rule++)
      this.places[(critter + 1) * this.width + rule] = 0;
    if (this.patternFault?.kind === "shared" && this.patternFault.resetAtBirth)
      this.places[this.patternFault.rule] = 0;
  }

  /** Where the critter stands in each rule's pattern. */
  placesOf(critter: number): Int32Array {
    return this.places.subarray((critter + 1) * this.width, (critter + 2) * this.width);
  }

  /** Takes one move, and returns the allowed actions. */
  next(critter: number, view: number): ActionSet {
    const rule = (this.rule = ruleAt(this.ruleTable, view));
    if (rule === NO_RULE) return ANY_ACTION;
    const { patternFault } = this;
    if (
      patternFault !== undefined &&
      "after" in patternFault &&
      patternFault.after.includes(rule)
    ) {
      if (patternFault.kind === "advances") this.advance(critter, patternFault.rule);
      else this.places[(critter + 1) * this.width + patternFault.rule] = 0;
    }
    return this.allowed[rule] || onlyAction(this.advance(critter, rule, frontOf(view)));
  }

  private advance(critter: number, rule: number, front = -1): number {
    const { actions } = this.ruleTable.choices[rule];
    if (actions.length === 1) return actions[0];
    const patternFault = this.patternFault?.rule === rule ? this.patternFault : undefined;
    const at = patternFault?.kind === "shared" ? rule : (critter + 1) * this.width + rule;
    const place = this.places[at];
    if (
      patternFault?.kind === "waits" &&
      patternFault.front === front &&
      place + 1 < actions.length
    )
      return actions[place];
    const start = patternFault?.kind === "loops" ? patternFault.to : 0;
    this.places[at] = place + 1 === actions.length ? start : place + 1;
    return actions[place];
  }
}

/** Plays a species from its rules. The Java host draws in the same way. */
export class ReferenceBehavior implements Behavior {
  private readonly reference: ReferenceModel;
  /** By rule: whether it leaves nothing to chance. */
  private readonly isCertain: readonly boolean[];

  constructor(
    private readonly ruleTable: RuleTable,
    readonly argumentLists: number,
    critters: number,
    private readonly stream: Stream,
    patternFault?: PatternFault,
  ) {
    this.reference = new ReferenceModel(ruleTable, critters, patternFault);
    this.isCertain = ruleTable.choices.map(({ weights }) => weights.length === 0);
  }

  born(slot: number): void {
    this.reference.born(slot);
  }

  move(slot: number, view: number): number {
    const allowed = this.reference.next(slot, view);
    const { rule } = this.reference;
    if (rule === NO_RULE) return LEFT;
    return this.isCertain[rule] ? lastActionIn(allowed) : this.draw(rule);
  }

  private draw(rule: number): number {
    const { actions, weights } = this.ruleTable.choices[rule];
    let rest = this.stream.fraction() * weights.reduce((total, weight) => total + weight);
    let index = 0;
    while (index < weights.length - 1 && (rest -= weights[index]) >= 0) index++;
    return actions[index];
  }
}
