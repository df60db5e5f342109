import type { CheckResult, LineComment, Override, SubmissionResult } from "../grading/result";
import { counted, placeOf } from "../wording";

/* How the course staff's decisions are worded, in every report. */

export type ShownStatus = CheckResult["status"] | "marked";

/** Points that a person gave in part are a mark. A check has failed only if the grader found a fault. */
export function shownStatus({ status, override }: CheckResult): ShownStatus {
  const byHand = override?.points !== undefined;
  return byHand && status === "failed" && override.original.status !== "failed" ? "marked" : status;
}

export function commentPlace(comment: LineComment): string {
  return placeOf(comment) + (comment.stale ? ", in an earlier version" : "");
}

/** "2026-10-05 21:00 (UTC-07:00)" */
function timeText(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 19).replace(/:00$/, "")} (UTC${iso.slice(19)})`;
}

export function latenessNotes({ lateness }: SubmissionResult): string[] {
  if (!lateness?.days) return [];
  const { days, points, submitted, due } = lateness;
  return [
    `The work is ${counted(days, "day")} late, which costs ${points} ${points === 1 ? "point" : "points"}. It was handed in at ${timeText(submitted)}, and due at ${timeText(due)}.`,
  ];
}

/** Why the score is not the sum of the checks, and whose work it is. */
export function scoreNotes(result: SubmissionResult): string[] {
  const { total, adjustment, adjustments = [], sharedFrom } = result;
  const fromTa = (override: Override | undefined, decision: string, name?: string): string[] => {
    if (!override || override.undecided) return [];
    const { points, comment } = override;
    const sentence = points !== undefined && `${decision} ${points}${name ? ` (${name})` : ""}.`;
    return [["From your TA:", sentence, comment].filter(Boolean).join(" ")];
  };
  return [
    ...(sharedFrom ? ["Your partner handed in this work for your group."] : []),
    ...fromTa(total, "The total is set to"),
    ...fromTa(adjustment, "The total is adjusted by"),
    ...adjustments.flatMap((named) => fromTa(named, "The total is adjusted by", named.name)),
    ...latenessNotes(result),
  ];
}
