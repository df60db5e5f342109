import type { SubmissionResult } from "../grading/result";
import { AMBIGUOUS, UNREADABLE } from "../grading/verdict";
import type { GradingOptions } from "../index";
import { assignmentOf, check } from "../library/grading";
import { detailOf } from "../reports/ci/check-text";

declare const describe: (name: string, body: () => void) => void;
declare const test: (name: string, body: () => void) => void;
declare const beforeAll: (body: () => Promise<void>, timeout: number) => void;

/** The grader has limits of its own, and its first run builds the Java host. */
const TIMEOUT_MS = 600_000;

function assertOn({ checks }: SubmissionResult, id: string, folder: string): void {
  const found = checks.find((one) => one.id === id);
  if (found === undefined) throw new Error(`${folder} is one file. Name the folder that holds it.`);
  const { status, diagnosis, maxScore } = found;
  if (status === "passed") return;
  if (status === "review" && diagnosis !== UNREADABLE && diagnosis !== AMBIGUOUS) {
    if (maxScore > 0) console.warn(`${id}: ${detailOf(found)}`);
    return;
  }
  const blame = status === "error" ? "The grader failed, which is no fault of this work: " : "";
  const error = new Error(blame + detailOf(found));
  // Our own stack would only bury the counterexample.
  error.stack = error.message;
  throw error;
}

/** Declares a suite with a test for each check of the assignment. The folder may hold Java. */
export function describeAssignment(folder: string, options: GradingOptions = {}): void {
  const { name, checks } = assignmentOf(options);
  describe(name, () => {
    let result: SubmissionResult;
    beforeAll(async () => {
      [result] = (await check(folder, options)).submissions;
    }, TIMEOUT_MS);
    for (const { id, hidden } of checks) if (!hidden) test(id, () => assertOn(result, id, folder));
  });
}
