import type { Bout, ContestResult, Entry, PlayedWorld } from "../../../grading/contest-result";
import { HostError } from "../../../hosts/fault";
import type { Arena, Bookkeeping } from "./arena";
import { digestOf } from "./entries";
import type { Rules } from "./rules";
import { finalOf, finalSize, fixturesOf } from "./schedule";
import { headToHeadOf, rankingOf } from "./standings";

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

/** All that decides a contest's result. */
export function identityOf(rules: Rules, entries: readonly Entry[]): unknown {
  return [rules, entries.map((entry) => [entry.id, digestOf(entry), entry.reason === undefined])];
}

export function resultOf(
  rules: Rules,
  entries: readonly Entry[],
  bouts: Bout[],
  notes: readonly string[],
): ContestResult {
  const { assignment, seed, format, species, width, height, each, rounds, worlds } = rules;
  const ranking = rankingOf(entries, bouts);
  return {
    ...{ schemaVersion: 1, assignment, seed, format, species },
    ...{ edition: rules.settings.edition.name, width, height, each, rounds, worlds },
    notes: [...notes],
    ranking,
    headToHead: headToHeadOf(ranking, bouts, format === "standard"),
    bouts,
  };
}

/** The final's worlds, or else those between the best two, or else one of each leader's. */
function highlightsOf({ bouts, ranking, format }: ContestResult): PlayedWorld[] {
  const leaders = ranking.map(({ id }) => id);
  if (format === "standard") {
    return leaders.flatMap((id) => bouts.find(({ name }) => name === id)?.worlds[0] ?? []);
  }
  const meeting =
    bouts.find(({ final }) => final) ??
    bouts.find(({ worlds }) => leaders.slice(0, 2).every((id) => worlds[0].seats.includes(id)));
  return meeting?.worlds.filter(({ seats }, index) => index % seats.length === 0) ?? [];
}

export function titleOf(
  { seats, seed }: PlayedWorld,
  entrants: readonly Pick<Entry, "id" | "name">[],
): string {
  const names = seats.flatMap((id) => entrants.find((one) => one.id === id)?.name ?? id ?? []);
  return `${names.join(" v ")}, seed ${seed}`;
}

/** Plays the final, if the format has one, ranks everybody and records the replays. */
export async function conclude(
  arena: Arena,
  entries: readonly Entry[],
  bouts: readonly Bout[],
  { notes, replays: wanted = 2, ...books }: Bookkeeping & { notes: string[]; replays?: number },
): Promise<Contest> {
  const { rules } = arena;
  const size = finalSize(rules, fixturesOf(rules, entries));
  const final = size > 0 ? await arena.play([finalOf(bouts, size)], books) : [];
  const result = resultOf(rules, entries, [...bouts, ...final], notes);
  const replays: Replay[] = [];
  try {
    const worlds = highlightsOf(result).filter(({ forfeits }) => forfeits === undefined);
    for (const world of worlds.slice(0, wanted)) {
      const title = titleOf(world, entries);
      replays.push({ title, html: await arena.pageOf(world, title) });
    }
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    return { result, replays, warning: `The page lacks replays. ${error.message}` };
  }
  return { result, replays };
}
