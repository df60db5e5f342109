import { stripVTControlCharacters } from "node:util";
import type { CheckResult, SubmissionResult } from "../../grading/result";
import { withChecks } from "../../grading/scoring";
import { AMBIGUOUS, UNREADABLE } from "../../grading/verdict";
import { placeOf } from "../../wording";
import { scoreNotes } from "../marks";
import { aroundPictures, pictureLines } from "../picture-text";
import { oneLine, plainText } from "../plain-text";
import { scoreInWords, tableLines } from "../terminal";

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** Without the checks that a person marks, for a platform that has its own place for those points. */
export function automaticPart(result: SubmissionResult): SubmissionResult {
  return withChecks(
    result,
    result.checks.filter(({ manual }) => !manual),
  );
}

/** Work of which nothing could be graded. A platform would record its 0 as a mark. */
export function isUngraded({ score, maxScore, pending, checks }: SubmissionResult): boolean {
  const unread = checks.some(
    ({ diagnosis }) => diagnosis === UNREADABLE || diagnosis === AMBIGUOUS,
  );
  return score === null || (unread && pending > 0 && pending === maxScore);
}

export function pointsInWords({ status, score, maxScore }: CheckResult): string {
  if (status === "error") return "no grade";
  return status === "review" ? `${maxScore} pending review` : `${score}/${maxScore}`;
}

/** All that a check found, as text with no terminal escapes or CI commands. */
export function detailOf(check: CheckResult): string {
  const { status, at, counterexample = [], pictures = [], findings = [] } = check;
  const { above, below } = aroundPictures(check);
  const lines = [
    ...(above ? [above] : []),
    ...findings.map((finding) => `${placeOf(finding)}: ${finding.message}`),
    ...(counterexample.length > 0
      ? tableLines(counterexample)
      : pictureLines(pictures).map((line) => stripVTControlCharacters(line))),
    ...(below ? [below] : []),
    ...(at ? [`${placeOf(at)}${at.source ? ` | ${at.source}` : ""}`] : []),
    ...(status === "review" ? [`Points: ${pointsInWords(check)}.`] : []),
    ...(check.override?.comment ? [`TA: ${check.override.comment}`] : []),
    ...(check.notes ?? []),
  ];
  return shortened(plainText(lines.join("\n")), 20_000);
}

/** The score, what is still undecided, and the notes. */
export function overviewOf(result: SubmissionResult): string {
  const { score, pending, notes } = result;
  const caveat =
    score === null
      ? ["The grader failed, which is no fault of this work. Tell the course staff."]
      : pending > 0
        ? ["This is not the final grade: a person must decide the pending points."]
        : [];
  return [`Score: ${scoreInWords(result)}`, ...caveat, ...scoreNotes(result), ...notes]
    .map(oneLine)
    .join("\n");
}
