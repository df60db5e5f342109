import { readFileSync } from "node:fs";
import type { PlayedWorld } from "../grading/contest-result";
import { defaultJobs } from "../grading/default-jobs";
import { DEFAULT_SEED } from "../grading/grader";
import { type Shard, shareOf } from "../grading/shard";
import { listClass } from "../intake/class";
import type { ClassListing } from "../intake/submission";
import { packagePath } from "../package-root";
import { UsageError } from "../usage-error";
import { Arena } from "../worlds/critters/contest/arena";
import { hashOf } from "../worlds/critters/contest/entries";
import { Journal } from "../worlds/critters/contest/journal";
import {
  conclude,
  type Contest,
  identityOf,
  resultOf,
  titleOf,
} from "../worlds/critters/contest/outcome";
import { checkRoom, type ContestPlan, rulesOf } from "../worlds/critters/contest/rules";
import { finalSize, fixturesOf } from "../worlds/critters/contest/schedule";
import { CritterTask } from "../worlds/critters/world";
import { assignmentOf, type AssignmentOptions } from "./grading";

export type { Contest };

export interface ContestOptions extends AssignmentOptions, ContestPlan {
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

async function inArena<T>(
  path: string,
  options: ContestOptions,
  work: (arena: Arena, listing: ClassListing) => Promise<T>,
): Promise<T> {
  const { name, task, limits } = assignmentOf(options);
  if (!(task instanceof CritterTask)) throw new UsageError(`${name} is not a critter assignment.`);
  const { seed = DEFAULT_SEED, jobs = defaultJobs() } = options;
  const rules = rulesOf({ assignment: name, seed, settings: task.settings, limits }, options);
  checkRoom(rules, 1);
  const listing = await listClass(path, { exclude: options.exclude });
  const arena = new Arena(rules, jobs);
  try {
    return await work(arena, listing);
  } finally {
    await Promise.all([arena.close(), listing.close()]);
  }
}

/** Ranks a class's free species by survival. It writes nothing but the journal, if given one. */
export function contest(path: string, options: ContestOptions = {}): Promise<Contest> {
  return inArena(path, options, async (arena, { submissions, notes }) => {
    const { rules } = arena;
    let built = 0;
    const entries = await arena.enter(submissions, () =>
      options.onEntered?.(++built, submissions.length),
    );
    const all = fixturesOf(rules, entries);
    const finalists = finalSize(rules, all);
    checkRoom(rules, Math.max(finalists, all.at(0)?.seats.length ?? 0));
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
    const books = {
      journal,
      onPlayed: (count: number) => options.onProgress?.((played += count), total),
    };
    books.onPlayed(0);
    const bouts = await arena.play(items, books);
    if (!shard)
      return conclude(arena, entries, bouts, {
        ...books,
        notes: [...notes],
        replays: options.replays,
      });

    const carried = [...shareOf(entries, shard, null).items];
    const seated = new Set(items.flatMap(({ seats }) => seats));
    const here = entries.filter(
      (one) => seated.has(one.id) || (one.reason && carried.includes(one)),
    );
    const result = resultOf(rules, here, bouts, notes);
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
): Promise<{ world: PlayedWorld; html: string }> {
  return inArena(path, options, async (arena, { submissions }) => {
    checkRoom(arena.rules, seats.length);
    const ids = seats.filter((id) => id !== null);
    const listed = ids.map((id, place) => {
      if (ids.indexOf(id) !== place) throw new UsageError(`${id} has two seats.`);
      const found = submissions.find((one) => one.id === id);
      if (found) return found;
      throw new UsageError(`${path} holds no submission called ${id}.`);
    });
    const entries = await arena.enter(listed);
    const barred = entries.find(({ reason }) => reason !== undefined);
    if (barred) throw new UsageError(`${barred.id} cannot play. ${barred.reason}`);
    const [world] = await arena.playWorlds(seats, [seed]);
    return { world, html: await arena.pageOf(world, titleOf(world, entries)) };
  });
}
