import { memoized } from "../../../memoized";
import type { ViewSpecification } from "../../../species/family";
import type {
  AnswerSpecification,
  InputClass,
  OddsSpecification,
} from "../../../verification/specification";
import type { Branch } from "../../../verification/state-graph";
import { total } from "../../../verification/statistics";
import { type ActionSet, allows } from "../engine/action-set";
import { infects, OwnStates } from "../engine/own-state";
import { ACTIONS, extrasOf, headingOf } from "../engine/view";
import { readsHeading } from "../model/possible-views";
import { StateMachine } from "../model/state-machine";
import type { InputClasses } from "./input-classes";

/**
 * The odds that a rule table asks for. Its state is the critter's own state, of which the heading
 * and the infect count are each followed only if the critter or a rule reads it.
 */
export class RuleOdds implements OddsSpecification, ViewSpecification {
  readonly answerCount = ACTIONS.length;
  readonly starts: readonly number[];
  readonly readsCount: boolean;
  private readonly ownStates: OwnStates;

  constructor(
    readonly inputClasses: InputClasses,
    read: number,
  ) {
    const { rules, ruleTable, topCount } = inputClasses;
    this.readsCount = topCount > 0 && extrasOf(read) > 0;
    this.ownStates = new OwnStates(
      headingOf(read) > 0 || readsHeading(rules),
      this.readsCount ? topCount : Math.min(topCount, ruleTable.topExtras),
    );
    this.starts = this.ownStates.all();
  }

  get topCount(): number {
    return this.readsCount ? this.inputClasses.topCount : Infinity;
  }

  classesOf(branch: Branch, ownState: number): readonly InputClass[] {
    return this.inputClasses.classesOf(branch, ownState);
  }

  after(ownState: number, { input }: InputClass, action: number): number | undefined {
    const passesTop = extrasOf(ownState) === this.ownStates.topCount && infects(input, action);
    return passesTop && this.readsCount ? undefined : this.ownStates.after(input, action);
  }

  oddsOf(_: number, { rule }: InputClass): Map<number, number> | undefined {
    const { actions = [], weights = [] } = this.inputClasses.ruleTable.choices.at(rule) ?? {};
    if (weights.length === 0) return undefined;
    return new Map(actions.map((action, index) => [action, weights[index] / total(weights)]));
  }
}

/** The critter's place in each rule's pattern. */
interface PatternState {
  readonly places: readonly number[];
  /** By rule. */
  readonly steps: ({ readonly allowed: ActionSet; readonly next: PatternState } | undefined)[];
  /** The number of the state that has these places, by own state. */
  readonly states: Map<number, number>;
}

/** The moves that a rule table allows. Its states are numbered as they are met. */
export class RuleMoves implements AnswerSpecification {
  readonly starts: readonly number[];
  private readonly machine: StateMachine;
  private readonly states: { readonly ownState: number; readonly places: PatternState }[] = [];
  private readonly placesOf = memoized((key: string): PatternState => ({
    places: JSON.parse(key) as number[],
    steps: [],
    states: new Map(),
  }));

  constructor(private readonly odds: RuleOdds) {
    this.machine = new StateMachine(odds.inputClasses.rules);
    const start = this.placesOf(JSON.stringify(this.machine.start));
    this.starts = odds.starts.map((ownState) => this.numberOf(ownState, start));
  }

  classesOf(branch: Branch, state: number): readonly InputClass[] {
    return this.odds.classesOf(branch, this.states[state].ownState);
  }

  allows(state: number, inputClass: InputClass, action: number): boolean {
    return allows(this.step(state, inputClass).allowed, action);
  }

  after(state: number, inputClass: InputClass, action: number): number | undefined {
    const ownState = this.odds.after(this.states[state].ownState, inputClass, action);
    if (ownState === undefined) return undefined;
    return this.numberOf(ownState, this.step(state, inputClass).next);
  }

  private step(
    state: number,
    { input, rule }: InputClass,
  ): { allowed: ActionSet; next: PatternState } {
    const { places, steps } = this.states[state].places;
    const known = steps[rule];
    if (known) return known;
    const { allowed, places: next } = this.machine.step(places, input);
    return (steps[rule] = { allowed, next: this.placesOf(JSON.stringify(next)) });
  }

  private numberOf(ownState: number, places: PatternState): number {
    const number = places.states.get(ownState) ?? this.states.push({ ownState, places }) - 1;
    places.states.set(ownState, number);
    return number;
  }
}
