import type { Shown } from "../../../species/api/methods";
import type { ViewSpecification } from "../../../species/family";
import { LOOK, LOOK_CLASSES, type LookProperty } from "../../../species/model-check/property";
import type {
  AnswerSpecification,
  InputClass,
  OddsSpecification,
} from "../../../verification/specification";
import type { Branch } from "../../../verification/state-graph";
import type { Edition } from "../engine/edition";
import type { Look } from "../model/description";
import { LifeTracker } from "../model/life";
import { choicesAfter, lapOf, lookValue, type Reading, readingsOf } from "../model/reading";

interface State {
  readonly ownState: number;
  readonly life: LifeTracker;
  /** The value that a random look has until its next change. */
  readonly drawn?: Shown;
}

function valuesOf(look: Look): readonly Shown[] {
  if (look.kind === "constant") return [look.value];
  if (look.kind === "flag") return [look.ifTrue, look.ifFalse];
  return look.kind === "afterInfecting" ? [look.first, look.then] : look.values;
}

/** One reading of a colour or text, as a specification. Its states are numbered as they are met. */
class LookSpecification implements AnswerSpecification, OddsSpecification {
  readonly starts: readonly number[];
  readonly answerCount: number;
  private readonly states: State[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly reading: Reading,
    private readonly values: readonly Shown[],
    private readonly views: ViewSpecification,
  ) {
    this.starts = views.starts;
    this.answerCount = values.length + 1;
  }

  afterBirth(ownState: number, argumentList: number): number {
    return this.numberOf({ ownState, life: new LifeTracker(this.reading, argumentList) });
  }

  classesOf(branch: Branch, state: number): readonly InputClass[] {
    return branch.input === LOOK
      ? LOOK_CLASSES
      : this.views.classesOf(branch, this.states[state].ownState);
  }

  allows(state: number, { input }: InputClass, answer: number): boolean {
    return input !== LOOK || this.allowedIn(state).includes(this.values[answer]);
  }

  after(state: number, one: InputClass, answer: number): number | undefined {
    const before = this.states[state];
    const { look } = this.reading;
    if (one.input === LOOK)
      return look.kind === "oneOf"
        ? this.numberOf({ ...before, drawn: this.values[answer] })
        : state;
    const ownState = this.views.after(before.ownState, one, answer);
    if (ownState === undefined) return undefined;
    const life = before.life.copy();
    life.moved(one.input, answer);
    life.moves = lapOf(look) > 0 ? life.moves % lapOf(look) : 1;
    return this.numberOf({ ...before, ownState, life });
  }

  oddsOf(state: number, { input }: InputClass): Map<number, number> | undefined {
    const allowed = input === LOOK ? this.allowedIn(state) : [];
    if (allowed.length < 2) return undefined;
    return new Map(allowed.map((value) => [this.values.indexOf(value), 1 / allowed.length]));
  }

  private allowedIn(state: number): readonly Shown[] {
    const { life, drawn } = this.states[state];
    const { look } = this.reading;
    if (look.kind !== "oneOf") return [lookValue(this.reading, life) as Shown];
    return drawn === undefined || life.moves === 0 ? choicesAfter(look, drawn) : [drawn];
  }

  private numberOf(state: State): number {
    const key = `${state.ownState} ${state.life.key} ${state.drawn}`;
    if (!this.numbers.has(key)) this.numbers.set(key, this.states.push(state) - 1);
    return this.numbers.get(key) as number;
  }
}

export function lookPropertyOf(
  look: Look,
  edition: Edition,
  views: ViewSpecification,
): LookProperty {
  const values = [...new Set(valuesOf(look))];
  const eitherWay = look.kind === "oneOf" && look.repeats === "either" && look.every < Infinity;
  const readings = eitherWay
    ? [{ look }, { look: { ...look, repeats: "forbidden" as const } }]
    : // A critter that never reads its infect count cannot go by it.
      readingsOf(look, edition).filter(
        ({ sign }) => sign !== "countRose" || views.topCount < Infinity,
      );
  const alternatives = readings.map((reading) => {
    const answers = new LookSpecification(reading, values, views);
    return { answers, odds: look.kind === "oneOf" ? answers : undefined };
  });
  return { values, alternatives, topCount: views.topCount };
}
