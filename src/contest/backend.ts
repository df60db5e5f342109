import type { Submission } from "../intake/submission";
import type { WorldSizes } from "../world-sizes";
import type { ContestFormat, Entry, PlayedWorld } from "./result";

/** What the user may choose. The world supplies the defaults. */
export interface ContestChoices extends Partial<WorldSizes> {
  /** By default `standard`: each entry alone against the standard animals. */
  readonly format?: ContestFormat;
  /** The free species that competes. By default, the assignment's first. */
  readonly species?: string;
}

/** All that decides a contest, except its entries. A world adds its own keys. */
export interface ContestRules extends Required<ContestChoices> {
  readonly assignment: string;
  readonly seed: string;
  /** The name of the `World` that restores these rules. By default, the first in the list. */
  readonly world?: string;
}

/** An entry for each seat, or nothing where the seat is empty. */
export type SeatedEntries = readonly (Entry | undefined)[];

/** A world's side of one contest: it builds entries and plays worlds, and owns the hosts. */
export interface ContestBackend {
  /** Shards store these as JSON, and journals store their hash. */
  readonly rules: ContestRules;
  readonly edition: string;
  /** In a contest that ranks by score: a score that no entry can pass in one world. */
  readonly fullScore?: number;
  /** Throws a `UsageError` if this many entries do not fit in one world. */
  checkRoom(seats: number): void;
  /** Builds a submission. One that cannot play gets a `reason`. */
  enter(submission: Submission): Promise<Entry>;
  /** How many seeds one call of `play` should be given. */
  seedsPerCall(seats: number): number;
  /** Plays one world for each seed. At most `jobs` calls run at once. */
  play(seated: SeatedEntries, seeds: readonly string[]): Promise<PlayedWorld[]>;
  /** A page that replays the world, and needs no server. */
  replayPage(seated: SeatedEntries, world: PlayedWorld, title: string): Promise<string>;
  close(): Promise<void>;
}
