import { type Command, Option } from "commander";
import type { SubmissionResult } from "../grading/result";
import { autolabLine } from "../reports/ci/autolab";
import { checkClassroom50, classroom50Json } from "../reports/ci/classroom50";
import { gradescopeJson } from "../reports/ci/gradescope";
import { prairieLearnJson } from "../reports/ci/prairielearn";
import { clearResultFile, writeResultFile } from "../reports/ci/result-file";
import { oneLine } from "../reports/plain-text";
import type { CiFlags } from "./ci-flags";

/** Autograder platforms, which grade one submission at a time. */
export interface PlatformFlags extends CiFlags {
  readonly gradescope?: string;
  readonly prairielearn?: string;
  readonly classroom50?: string;
  readonly autolab?: boolean;
}

export function withPlatformFlags(command: Command): Command {
  return command
    .option("--gradescope <file>", "also write Gradescope's results.json")
    .option("--prairielearn <file>", "also write PrairieLearn's results.json")
    .option("--classroom50 <file>", "also write Classroom 50's result.json")
    .addOption(new Option("--autolab", "end with Autolab's line of scores").conflicts("json"));
}

export function isForPlatform(flags: PlatformFlags): boolean {
  return Boolean(flags.gradescope ?? flags.prairielearn ?? flags.classroom50 ?? flags.autolab);
}

/** Comes before all that can fail, so that a file planted in the submission never outlives a run. */
export async function clearResults(flags: PlatformFlags, graded: string): Promise<void> {
  const { junit, gradescope, prairielearn, classroom50 } = flags;
  const files = [junit, gradescope, prairielearn, classroom50].filter((file) => file !== undefined);
  const cleared = await Promise.allSettled(files.map((file) => clearResultFile(file, graded)));
  for (const outcome of cleared) if (outcome.status === "rejected") throw outcome.reason;
  if (classroom50 !== undefined) checkClassroom50(process.env);
}

/** `seen` is the part of `whole` that may be shown now. */
export async function writePlatformResults(
  { whole, seen }: { whole: SubmissionResult; seen: SubmissionResult },
  { gradescope, prairielearn, classroom50, autolab }: PlatformFlags,
  graded: string,
): Promise<void> {
  const write = (file: string, text: string | undefined): Promise<void> => {
    if (text === undefined) {
      process.stderr.write(
        `warning: ${oneLine(file)} is not written: this work has no grade, and must not get a zero.\n`,
      );
    }
    return writeResultFile(file, graded, text);
  };
  if (gradescope) await write(gradescope, gradescopeJson(whole));
  if (prairielearn) await write(prairielearn, prairieLearnJson(seen));
  if (classroom50) await write(classroom50, classroom50Json(seen, process.env));
  if (autolab) process.stdout.write(autolabLine(seen));
}
