import type { Command } from "commander";
import { jsonText } from "../reports/json";
import { submissionText } from "../reports/terminal";
import { exitCodeOfCheck } from "./exit-code";
import { type CommonFlags, withCommonFlags } from "./flags";

interface Flags extends CommonFlags {
  readonly survival?: boolean;
  readonly showHidden?: boolean;
}

export function addCheck(program: Command): void {
  withCommonFlags(program.command("check"))
    .description("grade one submission")
    .argument("[path]", "a folder, a zip or one file", ".")
    .option("--survival", "also measure a free species against the standard animals")
    .option("--show-hidden", "include the checks that the assignment hides from students")
    .action(async (path: string, flags: Flags) => {
      const { check } = await import("../library/grading");
      const result = await check(path, { ...flags, thorough: flags.survival });
      process.stdout.write(flags.json ? jsonText(result) : submissionText(result.submissions[0]));
      process.exitCode = exitCodeOfCheck(result);
    });
}
