import { z } from "zod";
import type { LatePolicy } from "../grading/result";
import { rounded } from "../grading/scoring";
import { instantOf, isoText, readTime } from "../time";
import { counted, quote } from "../wording";

const EXAMPLE = "Write the date, time and zone, as in 2026-10-05T21:00:00-07:00.";

const due = z.string().transform((text, context) => {
  const time = readTime(text);
  if (typeof time !== "string" && time.offset !== undefined) {
    return isoText(instantOf(time, time.offset), time.offset);
  }
  const cause =
    typeof time === "string" ? time : `has no ${time.dateOnly ? "time of day" : "time zone"}`;
  context.addIssue({ code: "custom", message: `${quote(text)} ${cause}. ${EXAMPLE}` });
  return z.NEVER;
});

const amount = z.union([
  z.number().min(0).max(1000),
  z
    .string()
    .regex(/^(100|\d?\d(\.\d+)?) ?%$/, "Give points without quotes, or a share from 0% to 100%."),
]);

export const lateSchema = z.strictObject({
  due: due.describe("With its zone, such as 2026-10-05T21:00:00-07:00."),
  graceMinutes: z.number().min(0).default(0),
  perDay: amount.describe("For each day that has begun: points, or a share of the total."),
  most: amount.optional().describe("The most that lateness costs."),
});

/** Turns shares of the assignment's total into points. */
export function latePolicyOf(given: z.output<typeof lateSchema>, total: number): LatePolicy {
  const pointsOf = (cost: number | string): number =>
    typeof cost === "number" ? cost : (parseFloat(cost) * total) / 100;
  const { perDay, most, ...times } = given;
  return {
    ...times,
    perDay: pointsOf(perDay),
    ...(most !== undefined && { most: pointsOf(most) }),
  };
}

export function latePolicyText({ due, graceMinutes, perDay, most }: LatePolicy): string {
  const grace = graceMinutes > 0 ? `, with ${counted(graceMinutes, "minute")} of grace` : "";
  const cap = most === undefined ? "" : `, and all of them together at most ${rounded(most)}`;
  return `The work is due at ${due}${grace}. Each late day that has begun costs ${rounded(perDay)}${cap}.`;
}
