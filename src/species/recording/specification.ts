import type {
  AnswerSpecification,
  InputClass,
  OddsSpecification,
} from "../../verification/specification";
import type { Branch } from "../../verification/state-graph";
import { total } from "../../verification/statistics";
import { type Getter, type Method, MOVE, type Shown } from "../api/methods";
import type { ViewSpecification } from "../family";
import { LOOK, LOOK_CLASSES } from "../model-check/property";
import { callIn } from "../protocol/state-graph";
import type { Following } from "./follow";
import type { Belief, Choices } from "./model";

interface State {
  readonly ownState: number;
  readonly belief: Belief;
  /** The last choice, where repeats are forbidden. */
  readonly last?: Shown;
}

const NONE: Choices = new Map();
/** The most answers that an action method has. */
const ACTION_ANSWERS = 8;

/** A model as a specification of a student's graph. Its states are numbered as they are met. */
export class ModelSpecification implements AnswerSpecification, OddsSpecification {
  readonly starts: readonly number[];
  readonly answerCount: number;
  private readonly states: State[] = [];
  private readonly numbers = new Map<Belief, Map<string | number, number>>();
  private readonly beliefs = new Map<string, Belief>();

  /**
   * With `look` it judges that getter, and otherwise the actions. A random answer of `unrepeated` may
   * not be the same as that method's last one, and the other values share its odds.
   */
  constructor(
    private readonly following: Following,
    private readonly views: ViewSpecification,
    private readonly look?: { readonly getter: Getter; readonly values: readonly Shown[] },
    private readonly unrepeated?: Method,
  ) {
    this.starts = views.starts;
    this.answerCount = look ? look.values.length + 1 : ACTION_ANSWERS;
  }

  afterBirth(ownState: number, argumentList: number): number {
    return this.numberOf({ ownState, belief: this.following.model.born(argumentList) });
  }

  /** Divides the branch wherever the model reads more of the view than the student's code. */
  classesOf(branch: Branch, state: number): readonly InputClass[] {
    if (branch.input === LOOK) return LOOK_CLASSES;
    const { model } = this.following;
    const { ownState, belief } = this.states[state];
    let parts = [branch];
    if (model.bitsRead & ~branch.mask) {
      for (const node of belief.states.keys()) {
        parts = parts.flatMap((part) =>
          (model.nodes[node] ?? [])
            .filter(({ mask, input }) => ((input ^ part.input) & mask & part.mask) === 0)
            .map(({ mask, input }) => ({
              ...part,
              mask: mask | part.mask,
              input: input | part.input,
            })),
        );
      }
    }
    return parts
      .flatMap((part) => this.views.classesOf(part, ownState))
      .map(({ input }) => ({ input, rule: callIn(input).method }));
  }

  allows(state: number, one: InputClass, answer: number): boolean {
    const choices = this.isJudged(one) ? this.choicesOf(state, one) : NONE;
    return choices === NONE || choices.has(this.valueOf(one, answer));
  }

  after(state: number, one: InputClass, answer: number): number | undefined {
    const { model, judged } = this.following;
    const before = this.states[state];
    const value = this.valueOf(one, answer);
    const isFollowed = one.input === LOOK || judged.includes(one.rule as Method);
    const belief =
      this.choicesOf(state, one).get(value)?.next ??
      (isFollowed ? undefined : model.actAnyhow(before.belief, one.input));
    const ownState =
      one.rule === MOVE ? this.views.after(before.ownState, one, answer) : before.ownState;
    if (belief === undefined || ownState === undefined) return undefined;
    return this.numberOf({
      ownState,
      belief,
      last: this.methodOf(one) === this.unrepeated ? value : before.last,
    });
  }

  oddsOf(state: number, one: InputClass): Map<number, number> | undefined {
    const choices = this.choicesOf(state, one);
    if (choices.size < 2 || !this.isJudged(one)) return undefined;
    const whole = total([...choices.values()].map(({ chance }) => chance));
    return new Map(
      [...choices].map(([value, { chance }]) => [
        this.look?.values.indexOf(value) ?? Number(value),
        chance / whole,
      ]),
    );
  }

  private methodOf({ input, rule }: InputClass): Method | undefined {
    return input === LOOK ? this.look?.getter : (rule as Method);
  }

  private isJudged(one: InputClass): boolean {
    return this.look ? one.input === LOOK : this.following.judged.includes(one.rule as Method);
  }

  private valueOf({ input }: InputClass, answer: number): Shown {
    return input === LOOK ? (this.look?.values[answer] ?? NaN) : answer;
  }

  private choicesOf(state: number, one: InputClass): Choices {
    const { model } = this.following;
    const { belief, last } = this.states[state];
    const choices =
      this.look && one.input === LOOK
        ? model.look(belief, this.look.getter)
        : (model.act(belief, one.input) ?? NONE);
    const forbids =
      last !== undefined && choices.size > 2 && this.methodOf(one) === this.unrepeated;
    return forbids ? new Map([...choices].filter(([value]) => value !== last)) : choices;
  }

  private numberOf({ ownState, belief: given, last }: State): number {
    // The model forgets its beliefs when they are many, so one belief can come as two objects.
    const belief = this.numbers.has(given) ? given : (this.beliefs.get(given.key) ?? given);
    const numbers = this.numbers.get(belief) ?? new Map<string | number, number>();
    const key = last === undefined ? ownState : `${ownState} ${last}`;
    if (!numbers.has(key)) {
      this.beliefs.set(belief.key, belief);
      this.numbers.set(belief, numbers.set(key, this.states.push({ ownState, belief, last }) - 1));
    }
    return numbers.get(key) as number;
  }
}
