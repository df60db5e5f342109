import { listOf } from "../../wording";
import { isGetter, type Method, MOVE, type Shown } from "../api/methods";
import { diagnoseReplaced, lookInWords } from "../checks/feedback/diagnoses";
import { valueInWords } from "../checks/feedback/table";
import type { Diagnosis } from "../family";
import type { Target } from "../plan/scenario-builder";
import { callIn } from "../protocol/state-graph";
import { shownAt, type Trace } from "../protocol/trace";
import { type Detour, follow, type Following } from "./follow";
import type { Judged } from "./judged-calls";
import type { Belief } from "./model";
import { diagnoseSequence } from "./sequences";

/* A model has no rules to name, so these say what the wrong answers have in common, or nothing. */

/** A feature is named only if so many wrong answers would share it by coincidence less often than this. */
const COINCIDENCE = 1e-4;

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
  const words = `Its answers change one move ${when}. A critter has made no moves when it is born.`;
  return when && { diagnosis: `one-move-${when}`, words };
}

/** What is true of every wrong answer, and of so few right ones that it is no coincidence. */
function commonFeature(method: Method, calls: readonly Judged[]): Diagnosis | undefined {
  const wrong = calls.filter(({ isRight }) => !isRight);
  const lives = new Set(wrong.map(({ life }) => life)).size;
  // What it saw or did is telling only beside calls in which the model was to do just the same.
  const situationOf = ({ expected }: Judged): unknown => expected?.situation ?? expected;
  const due = new Set(wrong.map(situationOf));
  const alike = calls.filter((call) => due.has(situationOf(call)));
  const events = [...new Set([...new Set(alike.map(({ features }) => features))].flat())].filter(
    (one) => one.startsWith("after "),
  );
  const first =
    method === MOVE
      ? "on its first move"
      : isGetter(method)
        ? "before its first move"
        : "the first time";
  const candidates: [string, readonly Judged[], (call: Judged) => boolean][] = wrong
    .slice(0, 1)
    .flatMap(({ birth, features }) => [
      [first, calls, ({ isFirst }) => isFirst],
      [`for ${birth}`, calls, (call) => call.birth === birth],
      ...features.map((feature): (typeof candidates)[number] => [
        feature,
        alike,
        (call) => call.features.includes(feature),
      ]),
      ...events.map((event): (typeof candidates)[number] => [
        event.replace("after", "until"),
        alike,
        (call) => !call.features.includes(event),
      ]),
    ]);
  const [common] = candidates
    .filter(([, , holds]) => wrong.every(holds))
    .map(([words, among, holds]) => ({ words, share: among.filter(holds).length / among.length }))
    .filter(({ share }) => share ** lives < COINCIDENCE)
    .sort((a, b) => a.share - b.share);
  return (
    common && {
      diagnosis: "only-sometimes",
      words: `In all that was tried, it is wrong only ${common.words}.`,
    }
  );
}

export function diagnoseModel(
  target: Target,
  following: Following,
  method: Method,
  traces: readonly Trace[],
  calls: readonly Judged[],
): Diagnosis | undefined {
  const isRandom = calls.some(({ allowed }) => allowed.length > 1);
  const wanted = new Set([...new Set(calls.map(({ allowed }) => allowed))].flat());
  // A life is judged only up to its first wrong action, and this is about all of it.
  const given = new Set<Shown | undefined>();
  for (const trace of traces)
    for (const step of trace.scenario.callsOf(method)) given.add(shownAt(trace, step));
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
  // Where the model has a choice, "due" and "early" have no certain meaning.
  const found =
    (isRandom ? undefined : shifted(following, method, traces)) ??
    diagnoseSequence(target, following, method, traces) ??
    commonFeature(method, calls) ??
    (isRandom ? undefined : replaced);
  const missing = [...wanted].filter((value) => !given.has(value));
  if (found || !isGetter(method) || missing.length === 0 || missing.length > 2) return found;
  const names = listOf(
    missing.map((value) => valueInWords(target.family, method, value)),
    "or",
  );
  return { diagnosis: "value-missing", words: `In all that was tried, it never returns ${names}.` };
}
