import type { Evidence } from "../../../grading/result";
import { counted } from "../../../wording";
import type { Exploration } from "../exploration/explore";
import { MOVE } from "../scenarios/scenario";
import type { Transcript } from "../scenarios/transcript";
import type { Inquiry } from "./inquiry";

/** How many times these questions were answered. */
export function sampled(transcripts: readonly Transcript[], asks: readonly number[]): Evidence {
  let cases = 0;
  for (const { scenario } of transcripts) for (const ask of asks) cases += scenario.counts[ask];
  return { strength: "sampled", cases };
}

function provisos({ topCount, probed }: Exploration, counts: boolean): [string, string] {
  const limited = topCount < Infinity;
  const range = limited ? `, at infect counts from 0 to ${topCount}` : ", at any infect count";
  return [
    counts ? range : "",
    (limited ? " Higher counts were sampled." : "") +
      (probed ? " Each random fraction was tried at over 1,000 values." : ""),
  ];
}

/** What stands behind a `moves` that has passed. It says no more than was shown. */
export function strengthOfMoves(inquiry: Inquiry): Evidence {
  const sample = sampled(inquiry.all, [MOVE]);
  const { exploration, plan } = inquiry;
  if (exploration === undefined || inquiry.unsteady.some(({ judge }) => judge.ask === MOVE))
    return sample;
  const { depth, states, alone, topCount, obstacle } = exploration;
  const because = `because it has ${obstacle}`;
  if (depth < 2 || exploration.witnesses.length > 0)
    return { ...sample, summary: `Its moves were sampled, ${because}.` };

  const counts = plan.edition === "infect-count";
  const [range, more] = provisos(exploration, counts);
  const infectCounts = topCount < Infinity ? { from: 0, to: topCount } : ("all" as const);
  const scope = { ...(counts && { infectCounts }), ...(alone && { alone }) } as const;
  if (depth === Infinity && !alone) {
    const summary = `Its moves are proved for every sequence of views${range} (${counted(states, "state")}).${more}`;
    return { strength: "proved", summary, states, ...scope };
  }
  const who = alone ? `one ${plan.species.name} alone` : "it";
  const sequences = depth === Infinity ? "views" : `up to ${counted(depth, "view")}`;
  const rest =
    depth === Infinity
      ? "Several together were sampled, because they share state that changes."
      : `The rest was sampled, ${because}.`;
  const summary = `Every sequence of ${sequences} was tried on ${who}${range}. ${rest}${more}`;
  return { strength: "explored", summary, ...(depth < Infinity && { depth }), ...scope };
}

/** A look that was right at birth, and that no move or asking changes, is right for good. */
export function strengthOfLooks({ exploration, all }: Inquiry, asks: readonly number[]): Evidence {
  if (!exploration?.keepsLook) return sampled(all, asks);
  const { depth, states } = exploration;
  return depth === Infinity ? { strength: "proved", states } : { strength: "explored", depth };
}
