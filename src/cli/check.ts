import { type Command, Option } from "commander";
import type { Result } from "../grading/result";
import { studentView } from "../grading/scoring";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import { submissionText } from "../reports/terminal";
import { withCiFlags, writeCiReports } from "./ci-flags";
import { exitCodeOfCheck, exitCodeOfClass } from "./exit-code";
import { type CommonFlags, wholeNumber, withCommonFlags } from "./flags";
import { withHeadStart } from "./head-start";
import {
  clearResults,
  isForPlatform,
  type PlatformFlags,
  withPlatformFlags,
  writePlatformResults,
} from "./platform-flags";

interface Flags extends CommonFlags, PlatformFlags {
  readonly survival?: boolean;
  readonly explain?: boolean;
  readonly jobs?: number;
  readonly watch?: boolean;
}

function headingOf({ assignment, submissions: [{ edition }] }: Result): string {
  return `Assignment: ${oneLine(assignment)}${edition ? ` (${edition} edition)` : ""}\n\n`;
}

async function report(result: Result, flags: Flags, path: string): Promise<void> {
  let [whole] = result.submissions;
  if (result.latePolicy && isForPlatform(flags)) {
    const { withPlatformLateness } = await import("./platform-lateness");
    whole = await withPlatformLateness(whole, result.latePolicy, flags, path);
  }
  const seen = flags.showHidden ? whole : studentView(whole);
  const shown = { ...result, submissions: [seen] };
  // A watcher prints many results, so each has a line of its own.
  process.stdout.write(
    flags.json ? jsonText(shown, flags.watch ? 0 : 2) : headingOf(result) + submissionText(seen),
  );
  await writeCiReports(shown, flags, path);
  await writePlatformResults({ whole, seen }, flags, path);
  // Only Gradescope is given the hidden checks, and so only its result is lost when one errs.
  process.exitCode = (flags.gradescope && exitCodeOfClass(result)) || exitCodeOfCheck(shown);
}

async function checkAndReport(path: string, flags: Flags): Promise<void> {
  // A platform runs among the student's files, where an assignment.yaml would be the student's.
  const assignment =
    flags.assignment ??
    (isForPlatform(flags) ? await import("./instructors-assignment") : undefined)?.defaultFor(path);
  const options = { ...flags, assignment, thorough: flags.survival, showHidden: true };
  if (flags.watch) {
    const { checkOnSave } = await import("./check-on-save");
    return checkOnSave(path, options, (result) => report(result, flags, path));
  }
  const { check } = await import("../library/grading");
  await report(await check(path, options), flags, path);
}

async function run(path: string, flags: Flags): Promise<void> {
  await clearResults(flags, path);
  await withHeadStart(path, () => checkAndReport(path, flags));
}

export function addCheck(program: Command): void {
  const watch = new Option("-w, --watch", "check again on each save, until Ctrl-C");
  const command = withCommonFlags(program.command("check"))
    .description("grade one submission")
    .argument("[path]", "a folder, a zip or one file", ".")
    .addOption(watch.conflicts(["junit", "gradescope", "prairielearn", "classroom50", "autolab"]))
    .option("--survival", "also measure a free species against the standard animals")
    .option("--explain", "say how each sentence of a game plan was understood")
    .option("--show-hidden", "include the checks that the assignment hides from students")
    .option("--jobs <count>", "cores to keep busy", wholeNumber(1, 256));
  withPlatformFlags(withCiFlags(command)).action(run);
}
