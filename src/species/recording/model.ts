import { bitsRead, type Branch, standsFor } from "../../verification/state-graph";
import { total } from "../../verification/statistics";
import type { Getter, Shown } from "../api/methods";
import { branchesIn, lookIn, METHOD_MASK } from "../protocol/state-graph";
import type { Recording } from "./recording";

/** What the model may answer next: each answer's chance, and what is believed of its state after it. */
export interface Choices extends ReadonlyMap<
  Shown,
  { readonly chance: number; readonly next: Belief }
> {
  /** The call and the belief. Unlike the object, it is the same after the model has forgotten. */
  readonly situation?: string;
}

/** The states that the model may be in, each with its chance, given all that it has been seen to do. */
export interface Belief {
  readonly key: string;
  readonly states: ReadonlyMap<number, number>;
  /** By input, or by minus a getter. */
  readonly choices: Map<number, Choices | undefined>;
  /** By input: the belief after it, whatever the answer. */
  readonly anyhow: Map<number, Belief | undefined>;
}

type Weighted = readonly [answer: Shown, state: number, chance: number];

const MOST_REMEMBERED = 50_000;

/**
 * A recording, read as the odds of each answer given the earlier ones. Which numbers the model drew,
 * and when, cannot be seen in them.
 */
export class RecordedModel {
  readonly nodes: readonly (readonly Branch[])[];
  /** The bits of a view that it ever reads. */
  readonly bitsRead: number;
  /** Every state is known, and is one critter's own. */
  readonly isComplete: boolean;
  /** It has had more beliefs than it keeps, as when its answers never settle which state it is in. */
  hasForgotten = false;
  private readonly beliefs = new Map<string, Belief>();
  private births: Belief[] = [];

  constructor(readonly recording: Recording) {
    this.nodes = recording.nodes.map(branchesIn);
    this.bitsRead = bitsRead({ nodes: this.nodes.slice(1), births: [] }) & ~METHOD_MASK;
    this.isComplete = recording.looks.length === this.nodes.length && !recording.crowds;
  }

  born(argumentList: number): Belief {
    return (this.births[argumentList] ??= this.beliefOf(
      this.nodes[0][argumentList].transitions.map((one) => [0, one.next, one.chance]),
    ));
  }

  /** Undefined beyond what was explored. */
  act(belief: Belief, input: number): Choices | undefined {
    const key = input & (this.bitsRead | METHOD_MASK);
    const known = belief.choices.get(key);
    if (known || belief.choices.has(key)) return known;
    const outcomes = this.outcomesOf(belief, input);
    return belief.choices
      .set(key, outcomes && this.choicesOf(outcomes, `${key} ${belief.key}`))
      .get(key);
  }

  /** The belief after an action whose answer is not the model's to judge. */
  actAnyhow(belief: Belief, input: number): Belief | undefined {
    const key = input & (this.bitsRead | METHOD_MASK);
    const known = belief.anyhow.get(key);
    if (known || belief.anyhow.has(key)) return known;
    const outcomes = this.outcomesOf(belief, input);
    return belief.anyhow.set(key, outcomes && this.beliefOf(outcomes)).get(key);
  }

  look(belief: Belief, getter: Getter): Choices {
    const known = belief.choices.get(-getter);
    if (known) return known;
    const choices = this.choicesOf(
      [...belief.states].map(([state, chance]) => [this.lookOf(state, getter), state, chance]),
      `${-getter} ${belief.key}`,
    );
    belief.choices.set(-getter, choices);
    return choices;
  }

  /** Undefined beyond what was explored. */
  branchOf(state: number, input: number): Branch | undefined {
    return this.nodes.at(state)?.find((one) => standsFor(one, input));
  }

  lookOf(state: number, getter: Getter): Shown {
    return lookIn(this.recording.looks[state], getter) as Shown;
  }

  /** Every value that the getter has in some state. */
  valuesOf(getter: Getter): Shown[] {
    return [
      ...new Set(
        [...this.recording.looks.keys()].slice(1).map((state) => this.lookOf(state, getter)),
      ),
    ];
  }

  private outcomesOf({ states }: Belief, input: number): Weighted[] | undefined {
    const outcomes: Weighted[] = [];
    for (const [state, weight] of states) {
      const branch = this.branchOf(state, input);
      if (branch === undefined) return undefined;
      for (const { answer, next, chance } of branch.transitions)
        outcomes.push([answer, next, weight * chance]);
    }
    return outcomes;
  }

  private choicesOf(outcomes: readonly Weighted[], situation: string): Choices {
    const whole = total(outcomes.map(([, , chance]) => chance));
    const choices = new Map(
      [...new Set(outcomes.map(([answer]) => answer))].map((answer) => {
        const some = outcomes.filter(([given]) => given === answer);
        const chance = total(some.map(([, , part]) => part)) / whole;
        return [answer, { chance, next: this.beliefOf(some) }];
      }),
    );
    return Object.assign(choices, { situation });
  }

  private beliefOf(outcomes: readonly Weighted[]): Belief {
    const whole = total(outcomes.map(([, , chance]) => chance));
    const states = new Map<number, number>();
    for (const [, state, chance] of outcomes.toSorted((a, b) => a[1] - b[1]))
      states.set(state, (states.get(state) ?? 0) + chance / whole);
    const key = [...states].map(([state, chance]) => `${state}:${chance.toFixed(6)}`).join();
    if (this.beliefs.size > MOST_REMEMBERED) {
      this.beliefs.clear();
      this.births = [];
      this.hasForgotten = true;
    }
    const belief = this.beliefs.get(key) ?? { key, states, choices: new Map(), anyhow: new Map() };
    this.beliefs.set(key, belief);
    return belief;
  }
}
