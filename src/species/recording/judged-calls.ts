import { groupBy } from "../../order";
import { standsFor } from "../../verification/state-graph";
import { total } from "../../verification/statistics";
import { BIRTH, GETTERS, isAction, isGetter, type Method, MOVE, type Shown } from "../api/methods";
import { birthInWords } from "../api/signature";
import type { Target } from "../plan/scenario-builder";
import { inputOf } from "../protocol/state-graph";
import { shownAt, type Trace } from "../protocol/trace";
import type { Expected, Following } from "./follow";

/* The calls of a trace that a model could judge, with what they earn and which of them are one fault. */

/** One call that the model could judge. */
export interface Judged {
  /** The same object wherever the model is in the same state and gets the same input. */
  readonly expected: Expected;
  /** For an action. */
  readonly input?: number;
  readonly allowed: readonly Shown[];
  readonly shown: Shown | undefined;
  readonly isRight: boolean;
  /** The same for all calls to one critter. */
  readonly life: object;
  /** "Hippo(4)" */
  readonly birth: string;
  readonly isFirst: boolean;
  /** Phrases that are true of it, such as "after an infection". */
  readonly features: readonly string[];
  /** By getter: what the critter showed last, if that was wrong. */
  readonly wrongLooks: ReadonlyMap<Method, Shown | undefined>;
}

interface Life {
  readonly birth: string;
  events: readonly string[];
  isFirst: boolean;
  wrongLooks: Judged["wrongLooks"];
}

export function judgedCalls(
  { species, signature, family }: Target,
  method: Method,
  trace: Trace,
  expected: readonly Expected[],
): Judged[] {
  const { scenario, views, answers } = trace;
  const lives: Life[] = [];
  const judged: Judged[] = [];
  for (let step = 0; step < expected.length; step++) {
    const { critter, ...made } = scenario.stepAt(step);
    if (made.method === BIRTH) {
      const birth = birthInWords(species.name, signature, made.argumentList);
      lives[critter] = { birth, events: [], isFirst: true, wrongLooks: new Map() };
      continue;
    }
    const [life, choices, shown] = [lives[critter], expected[step], shownAt(trace, step)];
    const call = isAction(made.method) ? { method: made.method, view: views[step] } : undefined;
    const isRight = shown !== undefined && choices?.has(shown) === true;
    if (made.method === method && choices) {
      const { birth, isFirst, events, wrongLooks } = life;
      const seen = family.wording.circumstances.filter((one) => call && one.holdsFor(call));
      const features = [...events, ...seen.map(({ words }) => words)];
      const input = call && inputOf(call.method, call.view);
      judged.push({
        expected: choices,
        input,
        allowed: [...choices.keys()],
        shown,
        isRight,
        life,
        birth,
        isFirst,
        features,
        wrongLooks,
      });
    }
    if (call) {
      life.isFirst &&= call.method !== (isGetter(method) ? MOVE : method);
      const event = family.wording.eventOf(call, answers[step]);
      if (event && !life.events.includes(`after ${event}`))
        life.events = [...life.events, `after ${event}`];
    } else if (choices && !(isRight && life.wrongLooks.size === 0)) {
      const others = [...life.wrongLooks].filter(([getter]) => getter !== made.method);
      life.wrongLooks = new Map(isRight ? others : [...others, [made.method, shown]]);
    }
  }
  return judged;
}

/** The share of the model's different answers that the critter gives every time that it should. */
export function creditOf(calls: readonly Judged[]): number {
  const right = new Map<string, boolean>();
  for (const { allowed, isRight } of calls) {
    const key = allowed.toSorted().join();
    right.set(key, isRight && (right.get(key) ?? true));
  }
  return right.size === 0
    ? 0
    : Math.min(total([...right.values()].map(Number)), right.size - 1) / right.size;
}

/**
 * A wrong look that accounts for all these wrong answers: in each, the critter answers as the model does
 * whenever it has that look. A Hippo that stays hungry too long is gray and scratches, for one fault.
 */
export function explainingLook(
  { model }: Following,
  method: Method,
  calls: readonly Judged[],
): Method | undefined {
  const wrong = calls.filter(({ isRight }) => !isRight);
  const answersIn = (state: number, input = 0): Shown[] =>
    isGetter(method)
      ? [model.lookOf(state, method)]
      : (model.nodes
          .at(state)
          ?.find((one) => standsFor(one, input))
          ?.transitions.map(({ answer }) => answer) ?? []);
  return GETTERS.find((getter) => {
    const statesWith = groupBy(
      [...model.recording.looks.keys()].slice(1),
      (state): Shown | undefined => model.lookOf(state, getter),
    );
    const explains = ({ wrongLooks, input, shown }: Judged): boolean =>
      statesWith
        .get(wrongLooks.get(getter))
        ?.every((state) => answersIn(state, input).every((one) => one === shown)) ?? false;
    return getter !== method && wrong.length > 0 && wrong.every(explains);
  });
}
