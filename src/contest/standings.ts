import { groupBy } from "../order";
import { total } from "../verification/statistics";
import type { Bout, ContestResult, Entry, Standing } from "./result";
import { isAhead, marginOf, meanOf } from "./intervals";

interface Survival {
  readonly survival: number;
  /** Its mean share on each seed. Worlds of one seed are not independent, so they are one sample. */
  readonly bySeed: readonly number[];
  /** If it always died out: the mean rounds that it lasted on each seed. The first release kept none. */
  readonly lastedBySeed?: readonly number[];
  readonly worlds: number;
}

interface Placed extends Survival {
  readonly entry: Entry;
  /** 2 for a finalist, 1 for the rest of those who played. A higher tier ranks first. */
  readonly tier: number;
  /** Before any final, on the seeds that everybody played. */
  readonly opening?: Survival;
}

/** More rows than these cannot be read from the back of a room. */
const MOST_HEAD_TO_HEAD = 16;

function rounded(share: number): number {
  return Math.round(Math.min(1, Math.max(0, share)) * 1e6) / 1e6;
}

/** In a contest that ranks by score. */
export function scoreFrom(share: number, fullScore: number): number {
  return Math.round(share * fullScore * 100) / 100;
}

export function survivalsIn(bouts: readonly Bout[]): Map<string, Survival> {
  const seatings = bouts
    .flatMap(({ worlds }) => worlds)
    .flatMap(({ seed, seats, counts, lasted, population }) =>
      seats.flatMap((id, seat) =>
        id === null ? [] : { id, seed, alive: counts[seat], lasted: lasted?.[seat], population },
      ),
    );
  return new Map(
    [...groupBy(seatings, ({ id }) => id)].map(([id, own]) => {
      // Whole numbers are summed, so that the order of the worlds cannot change a last digit.
      const seeds = [...groupBy(own, ({ seed }) => seed).values()];
      const bySeed = seeds.map(
        (same) => total(same.map((one) => one.alive)) / total(same.map((one) => one.population)),
      );
      const lastedBySeed = own.every(({ alive, lasted }) => alive === 0 && lasted !== undefined)
        ? seeds.map((same) => meanOf(same.map(({ lasted = 0 }) => lasted)))
        : undefined;
      return [id, { survival: rounded(meanOf(bySeed)), bySeed, lastedBySeed, worlds: own.length }];
    }),
  );
}

function lastedOf({ lastedBySeed }: Survival): number | undefined {
  return lastedBySeed && Math.round(100 * meanOf(lastedBySeed)) / 100;
}

/** For sorting, the best first. Those who always died out go by how long they lasted. */
export function bySurvival(a: Survival, b: Survival): number {
  return b.survival - a.survival || (lastedOf(b) ?? 0) - (lastedOf(a) ?? 0);
}

function survivesBetter(one: Survival, other: Survival): boolean {
  return one.lastedBySeed && other.lastedBySeed
    ? isAhead(one.lastedBySeed, other.lastedBySeed)
    : isAhead(one.bySeed, other.bySeed);
}

function clearlyAhead(one: Placed, other: Placed): boolean {
  if (one.tier === other.tier) return survivesBetter(one, other);
  if (one.tier < other.tier) return false;
  // A place in the final can be luck too.
  return !one.opening || !other.opening || survivesBetter(one.opening, other.opening);
}

/** Best first. Equals share a rank, and keep the order of `entries`. */
export function rankingOf(entries: readonly Entry[], bouts: readonly Bout[]): Standing[] {
  const finalists = survivalsIn(bouts.filter(({ final }) => final));
  const others = survivalsIn(bouts.filter(({ final }) => !final));
  const forfeits = bouts.flatMap(({ worlds }) => worlds.flatMap((world) => world.forfeits ?? []));
  const placed = entries.map((entry): Placed => {
    const opening = others.get(entry.id);
    const played = finalists.get(entry.id) ?? opening;
    const tier = Number(finalists.has(entry.id)) + Number(played !== undefined);
    return { entry, tier, opening, survival: 0, bySeed: [], worlds: 0, ...played };
  });
  const order = (a: Placed, b: Placed): number => b.tier - a.tier || bySurvival(a, b);
  return placed.sort(order).map((one, place) => {
    const { entry, survival, opening } = one;
    const finalist = finalists.has(entry.id);
    const worlds = one.worlds + (finalist ? (opening?.worlds ?? 0) : 0);
    const margin = worlds === 0 ? 0 : marginOf(one.bySeed);
    const own = forfeits.filter(({ id }) => id === entry.id);
    const reason = entry.reason ?? own.at(0)?.reason;
    return {
      rank: 1 + placed.findIndex((other) => order(one, other) === 0),
      id: entry.id,
      ...(entry.name !== undefined && { name: entry.name }),
      survival,
      ...(one.lastedBySeed && { lasted: lastedOf(one) }),
      interval: [rounded(survival - margin), rounded(survival + margin)],
      ranks: [
        1 + placed.filter((other) => clearlyAhead(other, one)).length,
        placed.filter((other) => !clearlyAhead(one, other)).length,
      ],
      apartFromNext: place + 1 === placed.length || clearlyAhead(one, placed[place + 1]),
      worlds,
      forfeits: own.length,
      ...(finalist && { finalist: true }),
      ...(finalists.size > 0 && opening && { groupSurvival: opening.survival }),
      ...(reason !== undefined && { reason }),
      ...(entry.notes.length > 0 && { notes: entry.notes }),
    };
  });
}

/** Entries that play alone are compared seed by seed. Others are compared where they meet. */
export function headToHeadOf(
  ranking: readonly Standing[],
  bouts: readonly Bout[],
  alone: boolean,
): ContestResult["headToHead"] {
  const leaders = ranking.slice(0, MOST_HEAD_TO_HEAD).map(({ id }) => id);
  const counts = new Map(leaders.map((id) => [id, new Map<string | number, number>()]));
  bouts
    .flatMap(({ worlds }) => worlds)
    .forEach((world, number) => {
      world.seats.forEach((id, seat) => {
        if (id !== null) counts.get(id)?.set(alone ? world.seed : number, world.counts[seat]);
      });
    });
  return [...counts].flatMap(([id, own]) =>
    [...counts].flatMap(([against, theirs]) => {
      const signs = [...own].map(([world, count]) => Math.sign(count - (theirs.get(world) ?? NaN)));
      const [won, lost, drawn] = [1, -1, 0].map((sign) => signs.filter((s) => s === sign).length);
      return id === against || won + lost + drawn === 0 ? [] : [{ id, against, won, lost, drawn }];
    }),
  );
}
