import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { type Command, Option } from "commander";
import type { ContestOptions } from "../library/contest";
import { checkWritable, writeReports } from "../reports/folder";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import { UsageError } from "../usage-error";
import { counted } from "../wording";
import { type CommonFlags, shard, size, wholeNumber, withCommonFlags } from "./flags";

interface Flags extends CommonFlags, ContestOptions {
  readonly out: string;
  readonly size?: { width: number; height: number };
  readonly replay?: string;
  readonly seats?: string[];
}

const EMPTY_SEAT = "-";

async function replay(folder: string, flags: Flags): Promise<void> {
  const { replay: seed, seats: ids = [], out } = flags;
  if (seed === undefined || ids.every((id) => id === EMPTY_SEAT)) {
    throw new UsageError(
      "Give both --replay and --seats: a world's seed and seats in contest.json.",
    );
  }
  const [{ replayWorld }, { worldText }] = await Promise.all([
    import("../library/contest"),
    import("../reports/contest/terminal"),
  ]);
  const seats = ids.map((id) => (id === EMPTY_SEAT ? null : id));
  const { world, html, isScored } = await replayWorld(folder, { seed, seats }, flags);
  process.stdout.write(
    flags.json ? jsonText({ schemaVersion: 1, ...world }) : worldText(world, isScored),
  );
  await writeReports(out, { "contest-replay.html": html });
  if (flags.json) return;
  process.stdout.write(`\nWatch it in ${oneLine(path.join(out, "contest-replay.html"))}.\n`);
}

async function rank(folder: string, flags: Flags): Promise<void> {
  const [{ contest }, { reportContest }, { progressBar }] = await Promise.all([
    import("../library/contest"),
    import("./contest-reports"),
    import("./progress"),
  ]);
  const part = flags.shard ? `-${flags.shard.index}-of-${flags.shard.count}` : "";
  const journal = path.join(flags.out, `contest-journal${part}.jsonl`);
  const [building, playing] = [progressBar("Compiling"), progressBar("Playing worlds")];
  const finished = await contest(folder, {
    ...flags,
    journal,
    onEntered: (built, total) => {
      building.update(built, total);
      if (built === total) building.stop();
    },
    onResume: (worlds) => process.stderr.write(`Resuming after ${counted(worlds, "world")}.\n`),
    onProgress: playing.update,
  }).finally(() => [building, playing].forEach((bar) => bar.stop()));
  await reportContest(finished, flags);
  await rm(journal, { force: true });
}

export function addContest(program: Command): void {
  withCommonFlags(program.command("contest"))
    .description("rank a class's Huskies by survival, or by score")
    .argument("[path]", "a folder of submissions, or a platform's download", "student-submissions")
    .addOption(
      new Option("--format <name>", "who meets whom")
        .choices(["standard", "round-robin", "groups"])
        .default("standard"),
    )
    .option("--worlds <count>", "seeds that every entry plays (default: 10)", wholeNumber(1))
    .option("--rounds <count>", "default: 1000", wholeNumber(0))
    .option("--size <WxH>", "default: the assignment's", size)
    .option(
      "--each <count>",
      "critters of each species (default: the assignment's)",
      wholeNumber(1),
    )
    .option("--species <name>", "the free species that competes (default: the first)")
    .option("--out <folder>", "where to write the reports", "reports")
    .option("--replays <count>", "worlds to record for the page (default: 2)", wholeNumber(0, 20))
    .option(
      "--jobs <count>",
      "cores to keep busy (default: what the machine allows)",
      wholeNumber(1, 256),
    )
    .option("--shard <I/N>", "play only the Ith of N parts, for merge to join", shard)
    .addOption(
      new Option("--replay <seed>", "play one world of a contest again").conflicts("shard"),
    )
    .option(
      "--seats <ids...>",
      `that world's entrants in order, with ${EMPTY_SEAT} for an empty seat`,
    )
    .action(async (folder: string, given: Flags) => {
      if (existsSync(folder)) await checkWritable(given.out);
      const flags = { ...given, ...given.size, exclude: [path.resolve(given.out)] };
      await (flags.replay !== undefined || flags.seats ? replay : rank)(folder, flags);
    });
}
