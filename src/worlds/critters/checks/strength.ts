import type { Evidence } from "../../../grading/result";
import { counted } from "../../../wording";
import type { Exploration } from "../model-check/model-check";
import { MOVE } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import { isDescribed } from "../model/description";
import type { Inquiry } from "./inquiry";

const UNCONFIRMED = "what looks like a way to go wrong, which playing did not bear out";

/** How many times these questions were answered. */
export function sampled(traces: readonly Trace[], asks: readonly number[]): Evidence {
  let cases = 0;
  for (const { scenario } of traces) for (const ask of asks) cases += scenario.counts[ask];
  return { strength: "sampled", cases };
}

/** What it leaves to sampling, a sentence for each. A proof leaves only high infect counts. */
function gapsIn({ depth, alone, probed, obstacle }: Exploration): string[] {
  return [
    depth < Infinity && `The rest was sampled, because it has ${obstacle}.`,
    depth === Infinity &&
      alone &&
      "Several together were sampled, because they share state that changes.",
    probed && "Its random numbers were tried at over 1,000 values each, and sampled.",
  ].filter((gap) => gap !== false);
}

/** What stands behind a `moves` that has passed. It says no more than was shown. */
export function strengthOfMoves(inquiry: Inquiry): Evidence {
  const sample = sampled(inquiry.all, [MOVE]);
  const { exploration, plan } = inquiry;
  if (exploration === undefined || inquiry.unsteady.some(({ judge }) => judge.ask === MOVE))
    return sample;
  const { depth, states, alone, topCount, obstacle, witnesses } = exploration;
  if (depth < 2 || witnesses.length > 0) {
    const why = witnesses.length > 0 ? UNCONFIRMED : obstacle;
    return { ...sample, summary: `Its moves were sampled, because it has ${why}.` };
  }

  const counts = plan.edition === "infect-count";
  const limited = topCount < Infinity;
  const range = limited ? `, at infect counts from 0 to ${topCount}` : ", at any infect count";
  const higher = limited ? ["Higher counts were sampled."] : [];
  const infectCounts = limited ? { from: 0, to: topCount } : ("all" as const);
  const scope = { ...(counts && { infectCounts }), ...(alone && { alone }) } as const;
  const gaps = gapsIn(exploration);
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

/** A look that was right at birth, and that no move or asking changes, is right for good. */
export function strengthOfLooks({ exploration, all }: Inquiry, asks: readonly number[]): Evidence {
  if (!exploration?.keepsLook) return sampled(all, asks);
  const { depth, states } = exploration;
  return depth === Infinity ? { strength: "proved", states } : { strength: "explored", depth };
}
