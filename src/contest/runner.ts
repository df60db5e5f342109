import pLimit from "p-limit";
import { HostError } from "../hosts/fault";
import type { ListedSubmission } from "../intake/submission";
import type { ContestBackend, SeatedEntries } from "./backend";
import { type Journal, keyOf } from "./journal";
import type { Bout, ContestResult, Entry, PlayedWorld } from "./result";
import {
  finalOf,
  finalSize,
  rotationsOf,
  scheduleBouts,
  type ScheduledBout,
  type Seats,
  seedsOf,
} from "./schedule";
import { headToHeadOf, rankingOf, scoreFrom } from "./standings";
import { counted } from "../wording";

/** A longer title would push the world off a projector's screen. */
const MOST_NAMED = 3;

export interface Replay {
  readonly title: string;
  /** A whole page, which needs no server. */
  readonly html: string;
}

export interface Contest {
  readonly result: ContestResult;
  readonly replays: readonly Replay[];
  /** Why some replay is missing. */
  readonly warning?: string;
}

interface PlayOptions {
  readonly journal?: Journal;
  readonly onPlayed?: (worlds: number) => void;
}

/** Plays the bouts of one contest on a world's backend, and ranks the entries. */
export class ContestRunner {
  private readonly entries: Map<string, Entry>;

  /** `entered` are entries that another shard accepted. They are built only if they play here. */
  constructor(
    readonly backend: ContestBackend,
    private readonly jobs: number,
    entered: readonly Entry[] = [],
  ) {
    this.entries = new Map(entered.map((entry) => [entry.id, entry]));
  }

  enter(listed: readonly ListedSubmission[], onEntered?: () => void): Promise<Entry[]> {
    // A compiler's threads fill two cores.
    return mapLimited(listed, Math.ceil(this.jobs / 2), async (one) => {
      const entry = await this.backend.enter(await one.read());
      this.entries.set(entry.id, entry);
      onEntered?.();
      return entry;
    });
  }

  async play(bouts: readonly ScheduledBout[], { journal, onPlayed }: PlayOptions): Promise<Bout[]> {
    const { rules } = this.backend;
    const played = new Map(journal?.earlier);
    const calls = bouts.flatMap((bout) =>
      rotationsOf(bout.seats).flatMap((seats) => {
        const seeds = seedsOf(rules, bout).filter((seed) => !played.has(keyOf({ seed, seats })));
        if (seeds.length < rules.worlds) onPlayed?.(rules.worlds - seeds.length);
        const size = this.backend.seedsPerCall(seats.length);
        return Array.from({ length: Math.ceil(seeds.length / size) }, (_, at) => ({
          seats,
          seeds: seeds.slice(at * size, (at + 1) * size),
        }));
      }),
    );
    await mapLimited(calls, this.jobs, async ({ seats, seeds }) => {
      const worlds = await this.backend.play(this.seated(seats), seeds);
      journal?.add(worlds);
      for (const world of worlds) played.set(keyOf(world), world);
      onPlayed?.(worlds.length);
    });
    return bouts.map((bout) => ({
      name: bout.name,
      ...(bout.final && { final: true }),
      worlds: seedsOf(rules, bout).flatMap((seed) =>
        rotationsOf(bout.seats).flatMap((seats) => played.get(keyOf({ seed, seats })) ?? []),
      ),
    }));
  }

  /** Plays the final, if the format has one, ranks everybody and records the replays. */
  async finish(
    entries: readonly Entry[],
    bouts: readonly Bout[],
    {
      notes,
      replays: wanted = 2,
      ...options
    }: PlayOptions & { notes: readonly string[]; replays?: number },
  ): Promise<Contest> {
    const { rules } = this.backend;
    const size = finalSize(rules, scheduleBouts(rules, entries));
    const final = size > 0 ? await this.play([finalOf(bouts, size)], options) : [];
    const result = this.resultOf(entries, [...bouts, ...final], notes);
    const replays: Replay[] = [];
    try {
      for (const world of highlightsOf(result).slice(0, wanted))
        replays.push(await this.replayOf(world));
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      return { result, replays, warning: `The page lacks replays. ${error.message}` };
    }
    return { result, replays };
  }

  resultOf(entries: readonly Entry[], bouts: Bout[], notes: readonly string[]): ContestResult {
    const { rules, edition, fullScore } = this.backend;
    const { assignment, seed, format, species, width, height, each, rounds, worlds } = rules;
    const ranking = rankingOf(entries, bouts).map((one) =>
      fullScore ? { ...one, score: scoreFrom(one.survival, fullScore) } : one,
    );
    return {
      ...{ schemaVersion: 1, assignment, seed, format, species },
      ...{ edition, width, height, each, rounds, worlds },
      ...(fullScore && { fullScore }),
      notes: [...notes],
      ranking,
      headToHead: headToHeadOf(ranking, bouts, format === "standard"),
      bouts,
    };
  }

  async replayOf(world: PlayedWorld): Promise<Replay> {
    const seated = this.seated(world.seats);
    const names = seated.flatMap((entry) => entry?.name ?? entry?.id ?? []);
    const who = names.length > MOST_NAMED ? counted(names.length, "entrant") : names.join(" v ");
    const title = `${who}, seed ${world.seed}`;
    return { title, html: await this.backend.replayPage(seated, world, title) };
  }

  seated(seats: Seats): SeatedEntries {
    return seats.map((id) => (id === null ? undefined : this.entries.get(id)));
  }
}

/** The final's worlds, or else those between the best two, or else one of each leader's. */
function highlightsOf({ bouts, ranking, format }: ContestResult): PlayedWorld[] {
  const leaders = ranking.map(({ id }) => id);
  const cleanFirst = (worlds: readonly PlayedWorld[] = []): PlayedWorld[] =>
    worlds.toSorted((a, b) => (a.forfeits?.length ?? 0) - (b.forfeits?.length ?? 0));
  if (format === "standard") {
    return leaders.flatMap(
      (id) => cleanFirst(bouts.find(({ name }) => name === id)?.worlds)[0] ?? [],
    );
  }
  const meeting =
    bouts.find(({ final }) => final) ??
    bouts.find(({ worlds }) => leaders.slice(0, 2).every((id) => worlds[0].seats.includes(id)));
  return cleanFirst(meeting?.worlds.filter(({ seats }, index) => index % seats.length === 0));
}

/** After a failure no more work starts, and what has started ends before the hosts are closed. */
async function mapLimited<T, R>(
  items: readonly T[],
  jobs: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const limit = pLimit(jobs);
  const failures: unknown[] = [];
  const attempt = async (item: T): Promise<R[]> => {
    try {
      return failures.length > 0 ? [] : [await work(item)];
    } catch (error) {
      failures.push(error);
      return [];
    }
  };
  const results = await Promise.all(items.map((item) => limit(attempt, item)));
  if (failures.length > 0) throw failures[0];
  return results.flat();
}
