import type { CheckResult, SubmissionResult } from "../../grading/result";
import { rounded, studentView, totalsOf } from "../../grading/scoring";
import { counted } from "../../wording";
import { jsonText } from "../json";
import { latenessNotes } from "../marks";
import { oneLine } from "../plain-text";
import { studentChecks } from "../student-checks";
import { automaticPart, detailOf, isUngraded, overviewOf } from "./check-text";

function testOf(check: CheckResult): object {
  const { id, status, score, maxScore, hidden } = check;
  return {
    name: `${oneLine(id)}${status === "review" ? " (pending review)" : ""}`,
    name_format: "text",
    score,
    // Gradescope shows any test with less than its maximum as failed.
    ...(status !== "review" && {
      max_score: maxScore,
      status: status === "passed" ? "passed" : "failed",
    }),
    output: detailOf(check),
    output_format: "text",
    visibility: hidden ? "after_published" : "visible",
  };
}

/** A test with a negative score, so that the tests add up to the score. */
function lateTests(result: SubmissionResult): object[] {
  if (!result.lateness?.points) return [];
  const score = rounded((result.score ?? 0) - (totalsOf(result.checks).score ?? 0));
  return [
    {
      name: "Late",
      score,
      output: latenessNotes(result).join("\n"),
      output_format: "text",
      visibility: "visible",
    },
  ];
}

/**
 * Takes the whole result, hidden checks included. There is no file for a result with no grade:
 * Gradescope needs a score in one, and without one it reports that the autograder failed.
 */
export function gradescopeJson(result: SubmissionResult): string | undefined {
  if (isUngraded(result)) return undefined;
  const whole = automaticPart(result);
  const byHand = rounded(result.maxScore - whole.maxScore);
  const seen = studentView(whole);
  const notes =
    byHand > 0 ? [`The course staff give up to ${counted(byHand, "more point")} by hand.`] : [];
  const hidden = studentChecks(whole).filter((check) => check.hidden);
  return jsonText({
    // Gradescope adds the tests up itself, and keeps the total from students while any is hidden.
    ...(hidden.length === 0 && { score: whole.score }),
    output: overviewOf({ ...seen, notes: [...notes, ...seen.notes] }),
    // The default for this field renders HTML.
    output_format: "text",
    stdout_visibility: "hidden",
    tests: [...studentChecks(seen), ...hidden].map(testOf).concat(lateTests(whole)),
  });
}
