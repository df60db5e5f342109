import { type Command, Option } from "commander";
import type { Result } from "../grading/result";
import type { Shard } from "../grading/shard";
import { type CiFlags, withCiFlags, writeCiReports } from "./ci-flags";
import { exitCodeOfClass } from "./exit-code";
import { type CommonFlags, shard, wholeNumber, withCommonFlags } from "./flags";
import { withHeadStart } from "./head-start";
import { printMarks, printOutcome, type PublishFlags, withPublishFlags } from "./publish-flags";

interface Flags extends CommonFlags, CiFlags, PublishFlags {
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly survival?: boolean;
  readonly update?: boolean;
}

async function run(folder: string, flags: Flags): Promise<void> {
  const [{ gradeAndPublish }, { progressBar }] = await Promise.all([
    import("../library/grade-and-publish"),
    import("./progress"),
  ]);
  const progress = progressBar("Grading");
  const onSettled = (result: Result): void => {
    progress.stop();
    printMarks(result, flags);
  };
  const options = { ...flags, thorough: flags.survival, onProgress: progress.update, onSettled };
  const { graded, result, text } = await gradeAndPublish(folder, options).finally(() =>
    progress.stop(),
  );
  printOutcome(text, flags);
  await writeCiReports(result, flags, folder);
  process.exitCode = exitCodeOfClass(graded);
}

export function addGrade(program: Command): void {
  withCiFlags(withPublishFlags(withCommonFlags(program.command("grade"))))
    .description("grade a class and write its reports")
    .argument("[path]", "a folder of submissions, or a platform's download", "student-submissions")
    .option("--out <folder>", "where to write the reports", "reports")
    .option(
      "--jobs <count>",
      "cores to keep busy (default: what the machine allows)",
      wholeNumber(1, 256),
    )
    .addOption(
      new Option(
        "--update",
        "grade only this work, and keep the other students in the reports",
      ).conflicts(["shard", "replace"]),
    )
    .option("--shard <I/N>", "grade only the Ith of N parts, for merge to join", shard)
    .option("--survival", "also measure each free species against the standard animals")
    .action((folder: string, flags: Flags) => withHeadStart(folder, () => run(folder, flags)));
}
