import type { Command } from "commander";
import type { MergeOptions } from "../library/merge";
import { exitCodeOfClass } from "./exit-code";
import { wholeNumber } from "./flags";
import { printMarks, printOutcome, type PublishFlags, withPublishFlags } from "./publish-flags";

async function run(parts: string[], flags: MergeOptions & PublishFlags): Promise<void> {
  const { merge } = await import("../library/merge");
  const merged = await merge(parts, flags);
  if (merged.kind === "contest") {
    return (await import("./contest-reports")).reportContest(merged, flags);
  }
  const { publish } = await import("../library/publishing");
  const { text } = await publish(merged.result, {
    ...flags,
    sourcesFrom: merged.files,
    onSettled: (result) => printMarks(result, flags),
  });
  printOutcome(text, flags);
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
