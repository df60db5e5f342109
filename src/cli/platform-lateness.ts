import path from "node:path";
import { gradescopeLateness } from "../gradebook/gradescope-lateness";
import { withLateness } from "../gradebook/lateness";
import type { LatePolicy, SubmissionResult } from "../grading/result";
import { jsonIn } from "../reports/stored-result";
import type { PlatformFlags } from "./platform-flags";

/** Applies the late policy where the platform gives the time, and otherwise says why it does not. */
export async function withPlatformLateness(
  result: SubmissionResult,
  policy: LatePolicy,
  flags: PlatformFlags,
  graded: string,
): Promise<SubmissionResult> {
  let cause = flags.autolab
    ? "Autolab deducts for lateness itself"
    : "this platform gives no time of submission";
  if (flags.gradescope) {
    const file = path.resolve(graded, "../submission_metadata.json");
    const lateness = gradescopeLateness(await jsonIn(file).catch(() => undefined), policy);
    if (lateness) return withLateness(result, lateness);
    cause = "there is no submission_metadata.json with a time beside the submission";
  }
  process.stderr.write(`warning: The assignment's "late" is not applied, because ${cause}.\n`);
  return result;
}
