import { total } from "../../verification/statistics";
import { listOf } from "../../wording";
import { BIRTH, GETTERS, isAction, isGetter, type Method, MOVE, type Shown } from "../api/methods";
import { birthInWords } from "../api/signature";
import { diagnoseReplaced, lookInWords } from "../checks/feedback/diagnoses";
import { valueInWords } from "../checks/feedback/table";
import type { Diagnosis } from "../family";
import type { Target } from "../plan/scenario-builder";
import type { BirthStep } from "../protocol/scenario";
import { callIn } from "../protocol/state-graph";
import { shownAt, type Trace } from "../protocol/trace";
import { type Detour, type Expected, follow, type Following } from "./follow";
import type { Belief } from "./model";

/* A model has no rules to name, so these say what the wrong answers have in common, or nothing. */

/** One call that the model could judge. */
export interface Judged {
  readonly allowed: readonly Shown[];
  readonly shown: Shown | undefined;
  readonly isRight: boolean;
  /** The same for all calls to one critter. */
  readonly life: object;
  /** Phrases that are true of it, such as "after an infection". */
  readonly features: readonly string[];
  /** By getter: what the critter showed last, if that was wrong. */
  readonly wrongLooks: ReadonlyMap<Method, Shown | undefined>;
}

/** A feature is named only if so many wrong answers would share it by coincidence less often than this. */
const COINCIDENCE = 1e-4;

export function judgedCalls(
  target: Target,
  method: Method,
  trace: Trace,
  expected: readonly Expected[],
): Judged[] {
  const { species, signature, family } = target;
  const { scenario, views, answers } = trace;
  const lives: { features: string[]; calls: number; wrongLooks: Judged["wrongLooks"] }[] = [];
  const judged: Judged[] = [];
  for (let step = 0; step < expected.length; step++) {
    const [called, critter] = [scenario.methodAt(step), scenario.critterAt(step)];
    if (called === BIRTH) {
      const birth = birthInWords(
        species.name,
        signature,
        (scenario.stepAt(step) as BirthStep).argumentList,
      );
      lives[critter] = { features: [`for ${birth}`], calls: 0, wrongLooks: new Map() };
    }
    const life = lives[critter];
    const call = isAction(called) ? { method: called, view: views[step] } : undefined;
    const shown = shownAt(trace, step);
    const isRight = shown !== undefined && expected[step]?.has(shown) === true;
    if (called === method && expected[step]) {
      const seen = family.wording.circumstances.filter((one) => call && one.holdsFor(call));
      const first =
        life.calls > 0
          ? []
          : [
              method === MOVE
                ? "on its first move"
                : call
                  ? "the first time"
                  : "before its first move",
            ];
      const features = [...first, ...life.features, ...seen.map(({ words }) => words)];
      judged.push({
        allowed: [...(expected[step]?.keys() ?? [])],
        shown,
        isRight,
        life,
        features,
        wrongLooks: life.wrongLooks,
      });
    }
    if (call && (called === method || (called === MOVE && isGetter(method)))) life.calls++;
    const event = call && family.wording.eventOf(call, answers[step]);
    if (event && !life.features.includes(`after ${event}`))
      life.features = [...life.features, `after ${event}`];
    if (isGetter(called) && isRight === life.wrongLooks.has(called)) {
      const wrongLooks = new Map(life.wrongLooks);
      if (isRight) wrongLooks.delete(called);
      else if (expected[step]) wrongLooks.set(called, shown);
      life.wrongLooks = wrongLooks;
    } else if (isGetter(called) && !isRight)
      life.wrongLooks = new Map(life.wrongLooks).set(called, shown);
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
  const states = [...model.recording.looks.keys()].slice(1);
  return GETTERS.find((getter) => {
    const answersWith = new Map<Shown | undefined, Shown[]>();
    const explains = ({ wrongLooks, shown }: Judged): boolean => {
      const look = wrongLooks.get(getter);
      if (!answersWith.has(look))
        answersWith.set(
          look,
          model.valuesOf(
            method,
            states.filter((state) => model.lookOf(state, getter) === look),
          ),
        );
      return answersWith.get(look)?.length === 1 && answersWith.get(look)?.[0] === shown;
    };
    return getter !== method && wrong.length > 0 && wrong.every(explains);
  });
}

function replacedValues(
  target: Target,
  method: Method,
  calls: readonly Judged[],
): Diagnosis | undefined {
  const shownFor = new Map<Shown, Shown>();
  for (const { allowed, shown } of calls.filter((one) => one.allowed.length === 1)) {
    if (shown === undefined || (shownFor.get(allowed[0]) ?? shown) !== shown) return undefined;
    shownFor.set(allowed[0], shown);
  }
  if (calls.some(({ allowed, isRight }) => allowed.length > 1 && !isRight)) return undefined;
  if (isGetter(method)) return diagnoseReplaced(lookInWords(target, method), shownFor);
  // A critter is followed only up to its first wrong action, so one pair is all that can be known.
  const [pair, another] = [...shownFor].filter(([wanted, shown]) => wanted !== shown);
  if (another || !pair || shownFor.size < 2) return undefined;
  const [wanted, shown] = pair.map((value) => valueInWords(target.family, method, value));
  return {
    diagnosis: "wrong-action",
    words: `In every life that was tried, it answered ${shown} the first time that ${wanted} was due.`,
  };
}

/** The first move that changes the model's state counts twice, or not at all. */
function shifted(
  following: Following,
  method: Method,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const { model } = following;
  const twice = (belief: Belief, input: number): Belief | undefined => {
    const once = model.actAnyhow(belief, input);
    return once && model.actAnyhow(once, input);
  };
  const fits = (change: typeof twice): boolean => {
    const detour: Detour = (belief, age, input) =>
      age === 0 && callIn(input).method === MOVE ? change(belief, input) : undefined;
    return traces.every((trace) => {
      const expected = follow({ ...following, judged: [method] }, trace, detour);
      return expected.every((one, step) => one?.has(shownAt(trace, step) as Shown) ?? true);
    });
  };
  const when = fits(twice) ? "early" : fits((belief) => belief) ? "late" : undefined;
  const words = `It does everything one move ${when}. A critter has made no moves when it is born.`;
  return when && { diagnosis: `one-move-${when}`, words };
}

function commonFeatures(calls: readonly Judged[]): Diagnosis | undefined {
  const wrong = calls.filter(({ isRight }) => !isRight);
  const lives = new Set(wrong.map(({ life }) => life)).size;
  const shareWith = (feature: string): number =>
    calls.filter(({ features }) => features.includes(feature)).length / calls.length;
  const [common] = (wrong.at(0)?.features ?? [])
    .filter((feature) => wrong.every(({ features }) => features.includes(feature)))
    .filter((feature) => shareWith(feature) ** lives < COINCIDENCE)
    .sort((a, b) => shareWith(a) - shareWith(b));
  return common
    ? { diagnosis: "only-sometimes", words: `In all that was tried, it is wrong only ${common}.` }
    : undefined;
}

export function diagnoseModel(
  target: Target,
  following: Following,
  method: Method,
  traces: readonly Trace[],
  calls: readonly Judged[],
): Diagnosis | undefined {
  const isRandom = calls.some(({ allowed }) => allowed.length > 1);
  const [wanted, given] = [
    calls.flatMap(({ allowed }) => allowed),
    calls.map(({ shown }) => shown),
  ].map((all) => new Set(all));
  const [only] = given;
  if (given.size === 1 && wanted.size > 1 && only !== undefined) {
    const value = valueInWords(target.family, method, only);
    return {
      diagnosis: "never-changes",
      words: `In all that was tried, it returns nothing but ${value}.`,
    };
  }
  const replaced = replacedValues(target, method, calls);
  if (replaced && isGetter(method)) return replaced;
  const found =
    (isRandom ? undefined : shifted(following, method, traces)) ??
    commonFeatures(calls) ??
    replaced;
  const missing = [...wanted].filter((value) => !given.has(value)) as Shown[];
  if (found || !isGetter(method) || missing.length === 0 || missing.length > 2) return found;
  const names = listOf(
    missing.map((value) => valueInWords(target.family, method, value)),
    "or",
  );
  return { diagnosis: "value-missing", words: `In all that was tried, it never returns ${names}.` };
}
