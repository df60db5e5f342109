import type { SeatedEntries } from "../../contest/backend";
import type { PlayedWorld } from "../../contest/result";

export interface Forfeit {
  readonly seat: number;
  readonly reason: string;
}

export interface MatchResult {
  /** By seat. An entry that forfeits has none. */
  readonly counts: number[];
  /** By seat, in rounds. */
  readonly lasted: number[];
  readonly forfeits: Forfeit[];
}

/** How a world ended: with every species' count, those of the seats last, or with the first entry that failed. */
export type Ending = { readonly counts: number[]; readonly lasted?: number[] } | Forfeit;

/** A message's first line, without its advice or its opening "Your". */
export function reasonOf(message: string): string {
  return message.split("\n")[0].replace(/^Your /, "");
}

/**
 * The world starts again without an entry that forfeits, so how it failed affects nobody else. `known` is
 * its ending with every entry seated.
 */
export async function playWithForfeits<Player>(
  given: readonly (Player | undefined)[],
  play: (seating: readonly (Player | undefined)[]) => Promise<Ending>,
  known?: Ending,
): Promise<MatchResult> {
  const seating = [...given];
  const forfeits: Forfeit[] = [];
  while (seating.some(Boolean)) {
    const ending = (forfeits.length === 0 && known) || (await play(seating));
    if ("counts" in ending) {
      const bySeat = (all: number[] = []): number[] =>
        all.slice(-seating.length).map((value, seat) => (seating[seat] ? value : 0));
      return { counts: bySeat(ending.counts), lasted: bySeat(ending.lasted), forfeits };
    }
    forfeits.push(ending);
    seating[ending.seat] = undefined;
  }
  return { counts: seating.map(() => 0), lasted: seating.map(() => 0), forfeits };
}

/** As a played world stores them. */
export function forfeitsIn(
  seated: SeatedEntries,
  forfeits: readonly Forfeit[],
): Pick<PlayedWorld, "forfeits"> {
  return forfeits.length === 0
    ? {}
    : { forfeits: forfeits.map(({ seat, reason }) => ({ id: seated[seat]?.id ?? "", reason })) };
}

/** For a replay. Entries that forfeited are left out, as they were when it counted, unless all of them did. */
export function shownSeats(
  seated: SeatedEntries,
  forfeits: PlayedWorld["forfeits"] = [],
): SeatedEntries {
  const left = seated.map((entry) =>
    forfeits.some(({ id }) => id === entry?.id) ? undefined : entry,
  );
  return left.some(Boolean) ? left : seated;
}
