import type { SubmissionResult } from "../../grading/result";
import { jsonText } from "../json";
import { oneLine } from "../plain-text";
import { studentChecks } from "../student-checks";
import { detailOf, overviewOf, pointsInWords, shortened } from "./check-text";

/** The file may have 1 MiB, and JSON may spend six bytes on a character. */
const CHARACTERS = 120_000;
const OVERVIEW_CHARACTERS = 4000;

/** Work that could not be graded is `gradable: false`, which sets no score and costs no attempt. */
export function prairieLearnJson(result: SubmissionResult): string {
  const { score, maxScore, pending } = result;
  const checks = studentChecks(result);
  const message = shortened(overviewOf(result), OVERVIEW_CHARACTERS);
  if (score === null || (pending > 0 && pending === maxScore)) {
    const undecided = checks.filter(({ status }) => status === "error" || status === "review");
    const causes = new Set(undecided.map((check) => shortened(oneLine(check.message ?? ""), 1000)));
    return jsonText({ gradable: false, format_errors: [message, ...[...causes].slice(0, 20)] });
  }
  return jsonText({
    gradable: true,
    score: maxScore === 0 ? 1 : score / maxScore,
    message,
    tests: checks.map((check) => ({
      name: oneLine(check.id),
      description: `${check.status}, ${pointsInWords(check)}`,
      points: check.score,
      max_points: check.maxScore,
      output: shortened(detailOf(check), Math.floor(CHARACTERS / checks.length)),
    })),
  });
}
