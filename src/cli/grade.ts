import { existsSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import type { Result } from "../grading/result";
import type { Shard } from "../grading/shard";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import { classText } from "../reports/terminal";
import { type CiFlags, withCiFlags, writeCiReports } from "./ci-flags";
import { exitCodeOfClass } from "./exit-code";
import { type CommonFlags, shard, wholeNumber, withCommonFlags } from "./flags";
import { type PublishFlags, withPublishFlags } from "./publish-flags";

interface Flags extends CommonFlags, CiFlags, PublishFlags {
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly survival?: boolean;
}

async function run(folder: string, flags: Flags): Promise<void> {
  const [{ assignmentOf, withGraded }, { checkPublishable, publish }, { progressBar }] =
    await Promise.all([
      import("../library/grading"),
      import("../library/publishing"),
      import("./progress"),
    ]);
  if (existsSync(folder)) await checkPublishable(assignmentOf(flags), flags);
  const progress = progressBar("Grading");
  const exclude = [flags.out, flags.roster, flags.overrides].flatMap((own) =>
    own ? [path.resolve(own)] : [],
  );
  const options = { ...flags, exclude, thorough: flags.survival, onProgress: progress.update };
  const onSettled = (result: Result): void => {
    process.stdout.write(flags.json ? jsonText(result) : classText(result));
  };
  await withGraded(folder, options, async (graded, sources) => {
    progress.stop();
    const { result, text } = await publish(graded, { ...flags, sources, onSettled });
    if (flags.json) process.stderr.write(text);
    else
      process.stdout.write(
        `\n${text}Reports are in ${oneLine(flags.out)}. Start with index.html.\n`,
      );
    await writeCiReports(result, flags, folder);
    process.exitCode = exitCodeOfClass(graded);
  }).finally(() => progress.stop());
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
    .option("--shard <I/N>", "grade only the Ith of N parts, for merge to join", shard)
    .option("--survival", "also measure each free species against the standard animals")
    .action(run);
}
