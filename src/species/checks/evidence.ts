import type { Evidence } from "../../grading/result";
import { counted } from "../../wording";
import {
  type Aspect,
  BIRTH,
  type Getter,
  GETTERS,
  isAction,
  isGetter,
  type Method,
  MOVE,
} from "../api/methods";
import { type Coverage, provedLookDepth } from "../model-check/coverage";
import type { Trace } from "../protocol/trace";
import type { CheckContext } from "./context";
import type { Symptom } from "./observation";

const UNCONFIRMED = "what looks like a way to go wrong, which playing did not bear out";

/** How many times these methods were called. */
function sampled(traces: readonly Trace[], methods: readonly Method[]): Evidence {
  let cases = 0;
  for (const { scenario } of traces) for (const method of methods) cases += scenario.counts[method];
  return { strength: "sampled", cases };
}

/** What it leaves to sampling, a sentence for each. A proof leaves only high infect counts. */
function gapsIn({ depth, alone, probed, obstacle }: Coverage): string[] {
  return [
    depth < Infinity && `The rest was sampled, because it has ${obstacle}.`,
    depth === Infinity &&
      alone &&
      "Several together were sampled, because they share state that changes.",
    probed && "Its random numbers were tried at many values each, but not at every one.",
  ].filter((gap) => gap !== false);
}

/** What stands behind an action method that has passed. It says no more than was shown. */
export function evidenceForAction(
  context: CheckContext,
  method: Method,
  gettersMatter: boolean,
): Evidence {
  const sample = sampled(context.traces, [method]);
  const { coverage, plan, judges } = context;
  if (coverage === undefined || gettersMatter) return sample;
  const { depth, states, alone, topCount, obstacle, witnesses } = coverage;
  const answers = method === MOVE ? "moves" : "answers";
  if (depth < 2 || witnesses.length > 0) {
    const why = witnesses.length > 0 ? UNCONFIRMED : obstacle;
    return { ...sample, summary: `Its ${answers} were sampled, because it has ${why}.` };
  }

  const { hasInfectCount: counts, wording } = plan.family;
  const { inputNoun, spared } = wording;
  const limited = topCount < Infinity;
  const range = limited ? `, at infect counts from 0 to ${topCount}` : ", at any infect count";
  const higher = limited ? ["Higher counts were sampled."] : [];
  const infectCounts = limited ? { from: 0, to: topCount } : ("all" as const);
  const scope = { ...(counts && { infectCounts }), ...(alone && { alone }) } as const;
  const gaps = gapsIn(coverage);
  if (gaps.length === 0) {
    const what = judges.has(method)
      ? `Its ${answers} are proved for every sequence of ${inputNoun}s`
      : `It is proved to give an action for every sequence of ${inputNoun}s${spared ? ` without ${spared}` : ""}`;
    const claim = `${what}${counts ? range : ""} (${counted(states, "state")}).`;
    return { strength: "proved", summary: [claim, ...higher].join(" "), states, ...scope };
  }
  const who = alone ? `one ${plan.species.name} alone` : "it";
  const sequences = depth === Infinity ? `${inputNoun}s` : `up to ${counted(depth, inputNoun)}`;
  const claim = `Every sequence of ${sequences} was tried on ${who}${counts ? range : ""}.`;
  const summary = [claim, ...gaps, ...higher].join(" ");
  return { strength: "explored", summary, ...(depth < Infinity && { depth }), ...scope };
}

export function evidenceForLooks(
  { coverage, traces }: CheckContext,
  getters: readonly Getter[],
): Evidence {
  const depth = provedLookDepth(coverage, getters);
  if (coverage === undefined || depth === 0) return sampled(traces, getters);
  if (depth < Infinity) return { strength: "explored", depth };
  const hasKnownOdds = getters.every((getter) => coverage.looks.get(getter)?.fair);
  return hasKnownOdds && !coverage.probed
    ? { strength: "proved", states: coverage.states }
    : { strength: "explored" };
}

/** What stands behind a check that has passed. */
export function evidenceFor(
  aspect: Aspect,
  context: CheckContext,
  worlds: readonly Trace[],
  symptoms: readonly Symptom[],
): Evidence | undefined {
  if (aspect === "steady") return evidenceForLooks(context, GETTERS);
  if (aspect === "world") return sampled(worlds, [MOVE]);
  if (aspect === "original") return sampled(context.traces, [MOVE]);
  const method = context.plan.family.methods.findIndex((one) => one.aspect === aspect) as Method;
  if (method === BIRTH) return sampled(context.traces, [BIRTH]);
  if (isGetter(method)) return evidenceForLooks(context, [method]);
  const gettersMatter = symptoms.some(
    (one) => one.kind === "wrong-with-getter-calls" && isAction(one.method),
  );
  return isAction(method) ? evidenceForAction(context, method, gettersMatter) : undefined;
}
