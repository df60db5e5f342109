import type { SubmissionResult } from "../../grading/result";
import { byPart, totalsOf } from "../../grading/scoring";
import { jsonText } from "../json";
import { automaticPart } from "./check-text";

/**
 * The last line of Autolab's output, with a problem for each part. A part that is not settled is
 * null, which leaves it ungraded: Autolab gives zeros for a line that is missing or has no scores.
 */
export function autolabLine(result: SubmissionResult): string {
  const scores = [...byPart(automaticPart(result).checks)].map(([part, own]) => {
    const { score, pending } = totalsOf(own);
    // Autolab takes a word before a colon for a key, even inside a string.
    const key = jsonText(part).trim().replaceAll(":", "\\u003a");
    return `${key}:${pending > 0 ? null : score}`;
  });
  return `{"scores":{${scores.join(",")}}}\n`;
}
