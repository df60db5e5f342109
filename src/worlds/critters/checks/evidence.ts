import type { Evidence } from "../../../grading/result";
import { counted } from "../../../wording";
import type { Coverage } from "../model-check/coverage";
import { isDescribed } from "../model/description";
import { BIRTH, COLOR, GETTERS, type Method, MOVE, TEXT } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import type { Aspect } from "./aspects";
import type { CheckContext } from "./collection/context";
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
    probed && "Its random numbers were tried at over 1,000 values each, and sampled.",
  ].filter((gap) => gap !== false);
}

/** What stands behind a `moves` that has passed. It says no more than was shown. */
export function evidenceForMoves(context: CheckContext, gettersMatter: boolean): Evidence {
  const sample = sampled(context.traces, [MOVE]);
  const { coverage, plan } = context;
  if (coverage === undefined || gettersMatter) return sample;
  const { depth, states, alone, topCount, obstacle, witnesses } = coverage;
  if (depth < 2 || witnesses.length > 0) {
    const why = witnesses.length > 0 ? UNCONFIRMED : obstacle;
    return { ...sample, summary: `Its moves were sampled, because it has ${why}.` };
  }

  const counts = plan.edition.extras.hasInfectCount;
  const limited = topCount < Infinity;
  const range = limited ? `, at infect counts from 0 to ${topCount}` : ", at any infect count";
  const higher = limited ? ["Higher counts were sampled."] : [];
  const infectCounts = limited ? { from: 0, to: topCount } : ("all" as const);
  const scope = { ...(counts && { infectCounts }), ...(alone && { alone }) } as const;
  const gaps = gapsIn(coverage);
  if (gaps.length === 0) {
    const what = isDescribed(plan.species)
      ? "Its moves are proved for every sequence of views"
      : "It is proved to give an action for every sequence of views without opposite walls";
    const claim = `${what}${counts ? range : ""} (${counted(states, "state")}).`;
    return { strength: "proved", summary: [claim, ...higher].join(" "), states, ...scope };
  }
  const who = alone ? `one ${plan.species.name} alone` : "it";
  const sequences = depth === Infinity ? "views" : `up to ${counted(depth, "view")}`;
  const claim = `Every sequence of ${sequences} was tried on ${who}${counts ? range : ""}.`;
  const summary = [claim, ...gaps, ...higher].join(" ");
  return { strength: "explored", summary, ...(depth < Infinity && { depth }), ...scope };
}

/** A look that was right at birth, and that no move or getter call changes, is right for good. */
export function evidenceForLooks(
  { coverage, traces }: CheckContext,
  methods: readonly Method[],
): Evidence {
  if (!coverage?.keepsLook) return sampled(traces, methods);
  const { depth, states } = coverage;
  return depth === Infinity ? { strength: "proved", states } : { strength: "explored", depth };
}

/** What stands behind a check that has passed. */
export function evidenceFor(
  aspect: Aspect,
  context: CheckContext,
  worlds: readonly Trace[],
  symptoms: readonly Symptom[],
): Evidence | undefined {
  switch (aspect) {
    case "constructor":
      return sampled(context.traces, [BIRTH]);
    case "moves":
      return evidenceForMoves(
        context,
        symptoms.some(({ kind, method }) => kind === "wrong-with-getter-calls" && method === MOVE),
      );
    case "color":
      return evidenceForLooks(context, [COLOR]);
    case "text":
      return evidenceForLooks(context, [TEXT]);
    case "steady":
      return evidenceForLooks(context, GETTERS);
    case "world":
      return sampled(worlds, [MOVE]);
    case "original":
      return sampled(context.traces, [MOVE]);
    default:
      return undefined;
  }
}
