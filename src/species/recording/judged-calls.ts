import { memoized, weaklyMemoized } from "../../memoized";
import { groupBy } from "../../order";
import { total } from "../../verification/statistics";
import {
  BIRTH,
  COLOR,
  GETTERS,
  isAction,
  isGetter,
  type Method,
  MOVE,
  type Shown,
  TEXT,
} from "../api/methods";
import { birthInWords } from "../api/signature";
import type { Target } from "../plan/scenario-builder";
import type { BirthStep, Scenario } from "../protocol/scenario";
import { inputOf } from "../protocol/state-graph";
import { shownAt, type Trace } from "../protocol/trace";
import { circumstancesOf } from "./circumstances";
import type { Expected, Following } from "./follow";

/* The calls of a trace that a model could judge, with what they earn and which of them are one fault. */

/** One call that the model could judge. */
export interface Judged {
  /** Its `situation` is the same wherever the model is in the same state and gets the same input. */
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
  /** By getter: what the critter shows at this moment, if that is wrong. */
  readonly wrongLooks: ReadonlyMap<Method, Shown | undefined>;
}

interface Life {
  readonly birth: string;
  events: readonly string[];
  isFirst: boolean;
  wrongLooks: Judged["wrongLooks"];
}

const NO_EVENTS: Life["events"] = [];
const NO_LOOKS: Life["wrongLooks"] = new Map();

const valuesOf = weaklyMemoized((choices: NonNullable<Expected>) => [...choices.keys()]);

function isFollowedByText(scenario: Scenario, step: number): boolean {
  return (
    step + 1 < scenario.length &&
    scenario.methodAt(step + 1) === TEXT &&
    scenario.critterAt(step + 1) === scenario.critterAt(step)
  );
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
  const births = signature.argumentLists.map((_, list) =>
    birthInWords(species.name, signature, list),
  );
  const wrongLooksAfter = (step: number, { wrongLooks }: Life): Life["wrongLooks"] => {
    const shown = shownAt(trace, step);
    const isRight = shown !== undefined && expected[step]?.has(shown) === true;
    if (!expected[step] || (isRight && wrongLooks.size === 0)) return wrongLooks;
    const others = [...wrongLooks].filter(([getter]) => getter !== scenario.methodAt(step));
    return new Map(isRight ? others : [...others, [scenario.methodAt(step), shown]]);
  };
  const featuresOf = weaklyMemoized((events: readonly string[]) =>
    memoized((view: number) => [...events, ...circumstancesOf(family, method, view)]),
  );
  for (let step = 0; step < expected.length; step++) {
    const called = scenario.methodAt(step);
    if (called === BIRTH) {
      const birth = births[(scenario.stepAt(step) as BirthStep).argumentList];
      lives[scenario.critterAt(step)] = {
        birth,
        events: NO_EVENTS,
        isFirst: true,
        wrongLooks: NO_LOOKS,
      };
      continue;
    }
    const life = lives[scenario.critterAt(step)];
    const choices = expected[step];
    const shown = shownAt(trace, step);
    const isRight = shown !== undefined && choices?.has(shown) === true;
    if (called === method && choices) {
      judged.push({
        expected: choices,
        input: isAction(called) ? inputOf(called, views[step]) : undefined,
        allowed: valuesOf(choices),
        shown,
        isRight,
        life,
        birth: life.birth,
        isFirst: life.isFirst,
        features: featuresOf(life.events)(views[step]),
        // The text of the same moment is asked for just after the colour.
        wrongLooks:
          called === COLOR && isFollowedByText(scenario, step)
            ? wrongLooksAfter(step + 1, life)
            : life.wrongLooks,
      });
    }
    if (isAction(called)) {
      life.isFirst &&= called !== (isGetter(method) ? MOVE : method);
      const event = family.wording.eventOf({ method: called, view: views[step] }, answers[step]);
      if (event && !life.events.includes(`after ${event}`))
        life.events = [...life.events, `after ${event}`];
    } else life.wrongLooks = wrongLooksAfter(step, life);
  }
  return judged;
}

/** The share of the model's different answers that the critter gives every time that it should. */
export function creditOf(calls: readonly Judged[]): number {
  const right = new Map<string, boolean>();
  const keyOf = memoized((allowed: readonly Shown[]) => allowed.toSorted().join());
  for (const { allowed, isRight } of calls) {
    const key = keyOf(allowed);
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
      : (model.branchOf(state, input)?.transitions.map(({ answer }) => answer) ?? []);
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
