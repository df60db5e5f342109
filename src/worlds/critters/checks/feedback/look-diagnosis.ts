import type { Getter, Shown } from "../../../../species/api/methods";
import { shownInWords } from "../../../../species/api/values";
import { diagnoseReplaced, lookInWords } from "../../../../species/checks/feedback/diagnoses";
import { firstMismatches, type Mismatch } from "../../../../species/checks/oracle";
import type { Diagnosis } from "../../../../species/family";
import { shownAt, type Trace } from "../../../../species/protocol/trace";
import { listOf } from "../../../../wording";
import type { TestPlan } from "../../generation/test-plan";
import { usualReading } from "../../model/appearance";
import type { Look } from "../../model/description";
import { lookMutants } from "../../model/look-mutants";
import { periodOf, type RandomLook } from "../../model/reading";
import { unevenLookOdds } from "../look-odds";
import { everyLook, lookOracle } from "../oracles/look-oracle";
import { diagnoseCycleTiming, diagnoseRandomTiming } from "./look-timing";

/** Each value that a critter showed in each period of its life, for the longest life. */
function periodsOf(trace: Trace, getter: Getter, every: number): (Shown | undefined)[] {
  const shown: (Shown | undefined)[] = [];
  everyLook(trace, getter, (step, { moves }, value) => {
    if (trace.scenario.critterAt(step) === 0) shown[periodOf(moves, every)] ??= value;
  });
  return shown;
}

/** For a look that is right but for its list of values. */
function diagnoseValues(
  subject: string,
  getter: Getter,
  look: Look,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const shownFor = new Map<Shown, Shown>();
  const oracle = lookOracle(getter, usualReading(look));
  const isReplaced = traces.every((trace) =>
    [...(oracle.allowed?.(trace) ?? [])].every(([step, [wanted, another]]) => {
      const shown = shownAt(trace, step);
      if (another !== undefined || shown === undefined) return false;
      return (shownFor.get(wanted) ?? shownFor.set(wanted, shown).get(wanted)) === shown;
    }),
  );
  const replaced = isReplaced ? diagnoseReplaced(subject, shownFor) : undefined;
  if (replaced || look.kind !== "cycle") return replaced;

  const longest = traces
    .map((trace) => periodsOf(trace, getter, look.every))
    .reduce((a, b) => (b.length > a.length ? b : a), []);
  const missing = look.values.filter((value) => !longest.includes(value));
  const fewer = { ...look, values: look.values.filter((value) => !missing.includes(value)) };
  const follows = (other: Look): boolean =>
    firstMismatches(lookOracle(getter, { look: other }), traces).length === 0;
  // The value may be left out of the cycle, or a neighbour may take its time.
  const standsIn =
    isReplaced &&
    [...shownFor].every(
      ([wanted, shown]) =>
        wanted === shown || (missing.includes(wanted) && look.values.includes(shown)),
    );
  if (missing.length === 0 || fewer.values.length < 2 || !(standsIn || follows(fewer)))
    return undefined;
  return {
    diagnosis: "value-missing",
    words: `${subject} skips ${listOf(missing.map(shownInWords))}.`,
  };
}

/** For a random look, whose values are all allowed at some time. */
function diagnoseChoices(
  subject: string,
  getter: Getter,
  look: RandomLook,
  { trace, step }: Mismatch,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const shown = new Set(
    traces.flatMap((one) => one.scenario.callsOf(getter).map((at) => shownAt(one, at))),
  );
  const extra = [...shown].filter((value) => value === undefined || !look.values.includes(value));
  const missing = look.values.filter((value) => !shown.has(value));
  if (extra.length > 0) {
    if (extra.length !== missing.length || extra.includes(undefined)) return undefined;
    const [given, wanted] = [extra as Shown[], missing].map((some) =>
      listOf(some.map(shownInWords)),
    );
    return {
      diagnosis: "wrong-value",
      words: `${subject} can be ${given}, and is never ${wanted}.`,
    };
  }
  if (trace.scenario.critters > 1 || !look.values.includes(shownAt(trace, step) as Shown))
    return undefined;
  return diagnoseRandomTiming(subject, getter, look.every, traces);
}

/** `traces` call the getters in the simulator's order. */
export function diagnoseLook(
  plan: TestPlan,
  getter: Getter,
  look: Look,
  shown: Mismatch,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const subject = lookInWords(plan, getter);
  const mutant = lookMutants(look, plan.species.flag).find(({ reading }) => {
    if (firstMismatches(lookOracle(getter, reading), traces).length > 0) return false;
    // A random look that seldom changes fits many schedules, so its odds must fit too.
    return (
      reading.look.kind !== "oneOf" ||
      !unevenLookOdds(subject, getter, reading.look, traces, reading)?.diagnosis?.match(
        /chosen-once|too-long/,
      )
    );
  });
  if (mutant) return { diagnosis: mutant.id, words: `${subject} ${mutant.words}` };
  if (look.kind === "oneOf") return diagnoseChoices(subject, getter, look, shown, traces);
  // One of the description's own values is not a misspelling of the other, even if only capitals differ.
  if (
    look.kind === "afterInfecting" &&
    [look.first, look.then].includes(shownAt(shown.trace, shown.step) as Shown)
  ) {
    const words = `${subject} should change when it first infects, and then stay that way.`;
    return shown.trace.scenario.critters === 1
      ? { diagnosis: "changes-at-wrong-time", words }
      : undefined;
  }
  const timing =
    look.kind === "cycle" ? diagnoseCycleTiming(subject, getter, look, traces) : undefined;
  return timing ?? diagnoseValues(subject, getter, look, traces);
}
