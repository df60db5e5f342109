import { existsSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import type { Shard } from "../grading/shard";
import { type CiFlags, withCiFlags, writeCiReports } from "./ci-flags";
import { exitCodeOfClass } from "./exit-code";
import { type CommonFlags, shard, wholeNumber, withCommonFlags } from "./flags";
import { publishAndPrint, type PublishFlags, withPublishFlags } from "./publish-flags";

interface Flags extends CommonFlags, CiFlags, PublishFlags {
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly survival?: boolean;
}

async function run(folder: string, flags: Flags): Promise<void> {
  const [{ assignmentOf, withGraded }, { checkPublishable }, { progressBar }] = await Promise.all([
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
  await withGraded(folder, options, async (graded, sources) => {
    progress.stop();
    const result = await publishAndPrint(graded, { ...flags, sources });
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
