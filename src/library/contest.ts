import { readFileSync } from "node:fs";
import type { ContestChoices } from "../contest/backend";
import { identityOf } from "../contest/identity";
import { Journal } from "../contest/journal";
import type { PlayedWorld } from "../contest/result";
import { type Contest, ContestRunner } from "../contest/runner";
import { finalSize, scheduleBouts } from "../contest/schedule";
import { defaultJobs } from "../grading/default-jobs";
import { type Shard, shareOf } from "../grading/shard";
import { hashOf } from "../hash";
import { listClass } from "../intake/class";
import type { ClassListing } from "../intake/submission";
import { packagePath } from "../package-root";
import { UsageError } from "../usage-error";
import { assignmentOf, type AssignmentOptions, runSettingsOf, unsupported } from "./grading";

export interface ContestOptions extends AssignmentOptions, ContestChoices {
  readonly seed?: string;
  /** How many cores to keep busy. It changes no result. */
  readonly jobs?: number;
  /** Absolute paths inside the class's folder that are nobody's work. */
  readonly exclude?: readonly string[];
  readonly shard?: Shard;
  /** How many worlds to record for the page. */
  readonly replays?: number;
  /** A file that keeps each world as it ends, and from which an interrupted contest goes on. */
  readonly journal?: string;
  readonly onResume?: (worlds: number) => void;
  readonly onEntered?: (built: number, total: number) => void;
  readonly onProgress?: (worlds: number, total: number) => void;
}

async function withRunner<T>(
  path: string,
  options: ContestOptions,
  work: (runner: ContestRunner, listing: ClassListing) => Promise<T>,
): Promise<T> {
  const assignment = assignmentOf(options);
  if (!assignment.task.contest) throw unsupported(assignment);
  const { seed, jobs = defaultJobs() } = options;
  const backend = await assignment.task.contest(runSettingsOf(assignment, seed), options, jobs);
  backend.checkRoom(1);
  const listing = await listClass(path, { exclude: options.exclude });
  try {
    return await work(new ContestRunner(backend, jobs), listing);
  } finally {
    await Promise.all([backend.close(), listing.close()]);
  }
}

/** Ranks a class's free species by survival. It writes nothing but the journal, if given one. */
export function contest(path: string, options: ContestOptions = {}): Promise<Contest> {
  return withRunner(path, options, async (runner, { submissions, notes }) => {
    const { rules } = runner.backend;
    let built = 0;
    const entries = await runner.enter(submissions, () =>
      options.onEntered?.(++built, submissions.length),
    );
    const all = scheduleBouts(rules, entries);
    const finalists = finalSize(rules, all);
    runner.backend.checkRoom(Math.max(finalists, all.at(0)?.seats.length ?? 0));
    const identity = identityOf(rules, entries);
    const { items, shard } = shareOf(all, options.shard, identity);

    // Another release might play a world differently.
    const release = readFileSync(packagePath("package.json"), "utf8");
    const journal = options.journal
      ? new Journal(options.journal, hashOf([identity, release]))
      : undefined;
    if (journal?.earlier.size) options.onResume?.(journal.earlier.size);
    const total =
      rules.worlds * items.reduce((sum, { seats }) => sum + seats.length, shard ? 0 : finalists);
    let played = 0;
    const playOptions = {
      journal,
      onPlayed: (count: number) => options.onProgress?.((played += count), total),
    };
    playOptions.onPlayed(0);
    const bouts = await runner.play(items, playOptions);
    if (!shard)
      return runner.finish(entries, bouts, { ...playOptions, notes, replays: options.replays });

    const carried = [...shareOf(entries, shard, null).items];
    const seated = new Set(items.flatMap(({ seats }) => seats));
    const here = entries.filter(
      (one) => seated.has(one.id) || (one.reason && carried.includes(one)),
    );
    const result = runner.resultOf(here, bouts, notes);
    return {
      result: { ...result, shard, carried: { rules: JSON.stringify(rules), entries: carried } },
      replays: [],
    };
  });
}

/** Plays one world of a contest again, from its seed and its seats. */
export function replayWorld(
  path: string,
  { seed, seats }: Pick<PlayedWorld, "seed" | "seats">,
  options: ContestOptions = {},
): Promise<{ world: PlayedWorld; html: string; isScored: boolean }> {
  return withRunner(path, options, async (runner, { submissions }) => {
    runner.backend.checkRoom(seats.length);
    const ids = seats.filter((id) => id !== null);
    const listed = ids.map((id, place) => {
      if (ids.indexOf(id) !== place) throw new UsageError(`${id} has two seats.`);
      const found = submissions.find((one) => one.id === id);
      if (found) return found;
      throw new UsageError(`${path} holds no submission called ${id}.`);
    });
    const entries = await runner.enter(listed);
    const barred = entries.find(({ reason }) => reason !== undefined);
    if (barred) throw new UsageError(`${barred.id} cannot play. ${barred.reason}`);
    const [world] = await runner.backend.play(runner.seated(seats), [seed]);
    return {
      world,
      html: (await runner.replayOf(world)).html,
      isScored: runner.backend.fullScore !== undefined,
    };
  });
}
