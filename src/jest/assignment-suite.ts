import { type MatcherResult, matcherResult } from "../grading/matcher-result";
import type { SubmissionResult } from "../grading/result";
import { scored } from "../grading/scoring";
import { AMBIGUOUS, UNREADABLE } from "../grading/verdict";
import type { GradingOptions } from "../index";
import { assignmentOf, check, runSettingsOf, unsupported } from "../library/grading";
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
  // Our own stack would only hide the counterexample.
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

export const assignmentMatchers = {
  /** The class passes the grader's checks of this species' behaviour. It must be awaited. */
  async toConformTo(
    received: unknown,
    species: string,
    options: GradingOptions = {},
  ): Promise<MatcherResult> {
    const assignment = assignmentOf(options);
    if (!assignment.task.checkClass) throw unsupported(assignment);
    const run = runSettingsOf(assignment, options.seed);
    const verdicts = await assignment.task.checkClass(run, species, received);
    const faults = [...verdicts].flatMap(([id, verdict]) => {
      const planned = assignment.checks.find((one) => one.id === id);
      if (planned === undefined || planned.hidden) return [];
      if (verdict.status === "failed") return [`${id}\n${detailOf(scored(planned, verdict, []))}`];
      return verdict.status === "blocked" ? [`${id} could not be tried.`] : [];
    });
    return matcherResult(faults.join("\n\n") || undefined, `It does behave as ${species}.`);
  },
};
