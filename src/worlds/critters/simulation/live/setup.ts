import type { Program } from "../../../../hosts/host";
import type { Layout } from "../../engine/placement";
import type { Species } from "../../model/description";
import { type Entrant, entrantOf } from "../../model/match";

export interface Participant {
  readonly species: Species;
  /** A student's class, built by any host. Without one, the species' description plays. */
  readonly program?: Program;
  /** It may call the methods of another edition than the world's, and is answered. */
  readonly allEditions?: boolean;
}

/** All that decides a live world. Its history is that of `matchOf` for the same seed. */
export interface WorldSetup extends Layout {
  readonly players: readonly Participant[];
  /** Critters of each species: one count for all, or a count for each player. */
  readonly each: number | readonly number[];
  readonly seed: string;
  /** Processor time for each student's species over the whole world. By default, no limit. */
  readonly seconds?: number;
  /** Gives each student's species a process of its own, so that none can use another's memory. */
  readonly apart?: boolean;
}

/** The same players, for `matchOf`. */
export function entrantsOf(players: readonly Participant[]): Omit<Entrant, "stream">[] {
  return players.map(({ species, program, allEditions }) => ({
    ...entrantOf(species, program !== undefined),
    allEditions,
  }));
}
