import { existsSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import type { Shard } from "../grading/shard";
import { checkWritable, writeReports } from "../reports/folder";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import { classText } from "../reports/terminal";
import { type CiFlags, withCiFlags, writeCiReports } from "./ci-flags";
import { exitCodeOfClass } from "./exit-code";
import { type CommonFlags, shard, wholeNumber, withCommonFlags } from "./flags";

interface Flags extends CommonFlags, CiFlags {
  readonly out: string;
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly survival?: boolean;
}

async function run(folder: string, flags: Flags): Promise<void> {
  const [{ grade }, { gradesCsv }, { progressBar }] = await Promise.all([
    import("../library/grading"),
    import("../reports/grades-csv"),
    import("./progress"),
  ]);
  if (existsSync(folder)) await checkWritable(flags.out);
  const progress = progressBar("Grading");
  const options = { exclude: [path.resolve(flags.out)], thorough: flags.survival };
  const result = await grade(folder, { ...flags, ...options, onProgress: progress.update }).finally(
    () => progress.stop(),
  );
  // They are printed first, so that a full disk does not lose them.
  process.stdout.write(flags.json ? jsonText(result) : classText(result));
  await writeReports(flags.out, {
    "results.json": jsonText(result),
    "grades.csv": gradesCsv(result),
  });
  if (!flags.json) process.stdout.write(`\nReports are in ${oneLine(flags.out)}.\n`);
  await writeCiReports(result, flags, folder);
  process.exitCode = exitCodeOfClass(result);
}

export function addGrade(program: Command): void {
  withCiFlags(withCommonFlags(program.command("grade")))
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
