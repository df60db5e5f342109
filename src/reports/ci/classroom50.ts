import type { SubmissionResult } from "../../grading/result";
import { UsageError } from "../../usage-error";
import { listOf } from "../../wording";
import { jsonText } from "../json";
import { oneLine } from "../plain-text";
import { studentChecks } from "../student-checks";
import { detailOf, isUngraded } from "./check-text";

const NEEDED = ["CLASSROOM", "ASSIGNMENT", "SUBMISSION_TAG", "COMMIT_URL", "RELEASE_URL"];

/** Classroom 50 takes whole numbers only, and rounding to whole points would change marks. */
function hundredths(points: number): number {
  return Math.round(points * 100);
}

export function checkClassroom50(env: NodeJS.ProcessEnv): void {
  const missing = NEEDED.filter((name) => !env[name]);
  if (missing.length === 0) return;
  throw new UsageError(`--classroom50 needs ${listOf(missing)}, which Classroom 50's runner sets.`);
}

/** There is no file for a result with no grade. The runner then reports its own kind of error. */
export function classroom50Json(
  result: SubmissionResult,
  env: NodeJS.ProcessEnv,
): string | undefined {
  if (isUngraded(result)) return undefined;
  const tests = studentChecks(result).map((check) => ({
    "test-name": `${oneLine(check.id)}${check.status === "review" ? " (pending review)" : ""}`,
    passed: check.status === "passed",
    score: hundredths(check.score),
    "max-score": hundredths(check.maxScore),
    output: detailOf(check),
  }));
  const sum = (key: "score" | "max-score"): number =>
    tests.reduce((total, test) => total + test[key], 0);
  return jsonText({
    schema: "classroom50/result/v1",
    classroom: env.CLASSROOM,
    assignment: env.ASSIGNMENT,
    submission: env.SUBMISSION_TAG,
    commit: env.COMMIT_URL,
    release: env.RELEASE_URL,
    review: env.REVIEW_URL || env.COMMIT_URL,
    datetime: new Date().toISOString().replace(/\.\d+Z$/, "Z"),
    score: sum("score"),
    "max-score": sum("max-score"),
    tests,
  });
}
