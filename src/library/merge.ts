import type { ContestBackend, ContestRules } from "../contest/backend";
import { identityOf } from "../contest/identity";
import type { ContestResult } from "../contest/result";
import { type Contest, ContestRunner } from "../contest/runner";
import { rotationsOf, scheduleBouts } from "../contest/schedule";
import { classNotes } from "../grading/class-notes";
import { defaultJobs } from "../grading/default-jobs";
import type { Result } from "../grading/result";
import { shareOf } from "../grading/shard";
import { type Part, readParts } from "../reports/contest/parts";
import { UsageError } from "../usage-error";
import { listOf } from "../wording";
import { WORLDS } from "../worlds/list";

export interface MergeOptions {
  /** For a contest's final. */
  readonly jobs?: number;
  readonly replays?: number;
}

export type Merged =
  | { readonly kind: "grades"; readonly result: Result; readonly files: readonly string[] }
  | ({ readonly kind: "contest" } & Contest);

/** The parts of one run, in order. */
function ordered(parts: readonly Part[]): Part[] {
  const [first] = parts;
  const byIndex = new Map<number, Part>();
  for (const part of parts) {
    const { file, shard, result } = part;
    const differences = [
      part.kind !== first.kind && "one holds grades and the other a contest",
      shard.count !== first.shard.count &&
        `one is of ${first.shard.count} parts and the other of ${shard.count}`,
      result.assignment !== first.result.assignment && "their assignments differ",
      result.seed !== first.result.seed && "their seeds differ",
      shard.of !== first.shard.of && "their submissions or settings differ",
    ];
    const difference = differences.find(Boolean);
    if (difference)
      throw new UsageError(`${first.file} and ${file} are not parts of one run: ${difference}.`);
    if (shard.index > shard.count)
      throw new UsageError(`${file} claims to be part ${shard.index} of ${shard.count}.`);
    const duplicate = byIndex.get(shard.index);
    if (duplicate) {
      throw new UsageError(
        `Part ${shard.index}/${shard.count} is repeated: ${duplicate.file} and ${file}.`,
      );
    }
    byIndex.set(shard.index, part);
  }
  const { count } = first.shard;
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < 10; index++) {
    if (!byIndex.has(index)) missing.push(`${index}/${count}`);
  }
  const more = count - byIndex.size - missing.length;
  if (missing.length === 1) throw new UsageError(`Part ${missing[0]} is missing.`);
  if (missing.length > 1) {
    throw new UsageError(
      `Parts ${listOf(more > 0 ? [...missing, `${more} more`] : missing)} are missing.`,
    );
  }
  return [...byIndex.values()].sort((a, b) => a.shard.index - b.shard.index);
}

function altered(parts: readonly Part[]): UsageError {
  const files = listOf(
    parts.map(({ file }) => file),
    "or",
  );
  return new UsageError(`The parts do not add up to one run. Something was changed in ${files}.`);
}

/** Undoes `shareOf`, which gives one item to each shard in turn. */
function gathered<T>(shares: readonly (readonly T[])[], parts: readonly Part[]): T[] {
  const total = shares.reduce((sum, share) => sum + share.length, 0);
  return Array.from({ length: total }, (_, place) => {
    const item = shares[place % shares.length].at(Math.floor(place / shares.length));
    if (item === undefined) throw altered(parts);
    return item;
  });
}

function mergeGrades(results: readonly Result[], parts: readonly Part[]): Result {
  const submissions = gathered(
    results.map((result) => result.submissions),
    parts,
  );
  if (new Set(submissions.map(({ id }) => id)).size < submissions.length) throw altered(parts);
  const notes = [...(results[0].notes ?? []), ...classNotes(submissions)];
  const whole = { ...results[0], ...(notes.length > 0 && { notes }), submissions };
  delete whole.shard;
  return whole;
}

async function restoreBackend(rules: string, jobs: number): Promise<ContestBackend | undefined> {
  const { world = WORLDS[0].name } = JSON.parse(rules) as ContestRules;
  return WORLDS.find(({ name }) => name === world)?.restoreContest?.(rules, jobs);
}

async function mergeContest(
  results: readonly ContestResult[],
  parts: readonly Part[],
  { jobs = defaultJobs(), replays }: MergeOptions,
): Promise<Contest> {
  const [{ carried, notes }] = results;
  const entries = gathered(
    results.map((result) => result.carried?.entries ?? []),
    parts,
  );
  const bouts = gathered(
    results.map((result) => result.bouts),
    parts,
  );
  const backend = await restoreBackend(carried?.rules ?? "", jobs).catch(() => undefined);
  if (backend === undefined) throw altered(parts);
  const { rules } = backend;
  const { shard } = parts[0];
  if (shareOf([], shard, identityOf(rules, entries)).shard?.of !== shard.of) throw altered(parts);
  const seatings = scheduleBouts(rules, entries).map(({ seats }) =>
    Array.from({ length: rules.worlds }, () => rotationsOf(seats)).flat(),
  );
  const seated = bouts.map(({ worlds }) => worlds.map(({ seats }) => seats));
  if (JSON.stringify(seated) !== JSON.stringify(seatings)) throw altered(parts);
  try {
    return await new ContestRunner(backend, jobs, entries).finish(entries, bouts, {
      notes,
      replays,
    });
  } finally {
    await backend.close();
  }
}

/** Joins the parts of a `grade --shard` or `contest --shard` run. It writes nothing. */
export async function merge(paths: readonly string[], options: MergeOptions = {}): Promise<Merged> {
  if (paths.length === 0) throw new UsageError("Name the parts to merge.");
  const parts = ordered(await readParts(paths));
  const contests = parts.flatMap((part) => (part.kind === "contest" ? [part.result] : []));
  if (contests.length > 0)
    return { kind: "contest", ...(await mergeContest(contests, parts, options)) };
  const grades = parts.flatMap((part) => (part.kind === "grades" ? [part.result] : []));
  return {
    kind: "grades",
    result: mergeGrades(grades, parts),
    files: parts.map(({ file }) => file),
  };
}
