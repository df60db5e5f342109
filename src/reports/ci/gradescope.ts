import type { CheckResult, SubmissionResult } from "../../grading/result";
import { studentView } from "../../grading/scoring";
import { jsonText } from "../json";
import { oneLine } from "../plain-text";
import { detailOf, isUngraded, overviewOf, reportedChecks } from "./check-text";

function testOf(check: CheckResult): object {
  const { id, status, score, maxScore, hidden } = check;
  return {
    name: `${oneLine(id)}${status === "review" ? " (pending review)" : ""}`,
    name_format: "text",
    score,
    max_score: maxScore,
    status: status === "passed" ? "passed" : "failed",
    output: detailOf(check),
    output_format: "text",
    visibility: hidden ? "after_published" : "visible",
  };
}

/**
 * Takes the whole result, hidden checks included. There is no file for a result with no grade:
 * Gradescope needs a score in one, and without one it reports that the autograder failed.
 */
export function gradescopeJson(whole: SubmissionResult): string | undefined {
  if (isUngraded(whole)) return undefined;
  const seen = studentView(whole);
  const hidden = reportedChecks(whole).filter((check) => check.hidden);
  return jsonText({
    // Gradescope adds the tests up itself, and keeps the total from students while any is hidden.
    ...(hidden.length === 0 && { score: whole.score }),
    output: overviewOf(seen),
    // The default for this field renders HTML.
    output_format: "text",
    stdout_visibility: "hidden",
    tests: [...reportedChecks(seen), ...hidden].map(testOf),
  });
}
