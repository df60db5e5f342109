import type { Command } from "commander";
import type { Result } from "../grading/result";
import type { MergeOptions } from "../library/merge";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import { classText } from "../reports/terminal";
import { exitCodeOfClass } from "./exit-code";
import { wholeNumber } from "./flags";
import { type PublishFlags, withPublishFlags } from "./publish-flags";

interface Flags extends MergeOptions, PublishFlags {
  readonly json?: boolean;
}

async function run(parts: string[], flags: Flags): Promise<void> {
  const { merge } = await import("../library/merge");
  const merged = await merge(parts, flags);
  if (merged.kind === "contest") {
    return (await import("./contest-reports")).reportContest(merged, flags);
  }
  const { publish } = await import("../library/publishing");
  const onSettled = (result: Result): void => {
    process.stdout.write(flags.json ? jsonText(result) : classText(result));
  };
  const { text } = await publish(merged.result, { ...flags, sourcesFrom: merged.files, onSettled });
  if (flags.json) process.stderr.write(text);
  else
    process.stdout.write(`\n${text}Reports are in ${oneLine(flags.out)}. Start with index.html.\n`);
  process.exitCode = exitCodeOfClass(merged.result);
}

export function addMerge(program: Command): void {
  withPublishFlags(program.command("merge"))
    .description("join the parts of a grade or contest that was run with --shard")
    .argument("<parts...>", "reports folders, or their JSON files")
    .option("--out <folder>", "where to write the reports", "reports")
    .option("--json", "print JSON and nothing else")
    .option("--jobs <count>", "cores to keep busy in a contest's final", wholeNumber(1, 256))
    .option(
      "--replays <count>",
      "worlds to record for a contest's page (default: 2)",
      wholeNumber(0, 20),
    )
    .action(run);
}
