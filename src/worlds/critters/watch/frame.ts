import { allows } from "../engine/action-set";
import type { EditionName } from "../engine/edition";

/* What the page is shown. It reads these types too, so nothing here may need Node. */

export const PAGE = "worlds/critters/page";
export const RECORDING_VERSION = 1;

/** What stays the same throughout one world. A species is known by its index in `labels`. */
export interface Scene {
  readonly title: string;
  readonly edition: EditionName;
  readonly width: number;
  readonly height: number;
  readonly seed: string;
  readonly labels: readonly string[];
  /** In a contest, the species from this one on have its seats. */
  readonly firstSeat?: number;
}

/** Something wrong with a student's code, with the lines around the place. */
export interface Notice {
  readonly message: string;
  readonly source?: {
    readonly file: string;
    readonly line: number;
    readonly firstLine: number;
    readonly lines: readonly string[];
  };
}

export interface Crash extends Notice {
  readonly slot: number;
  /** Absent in the first recordings of this version. */
  readonly species?: number;
  /** The world cannot go on after it. */
  readonly fatal: boolean;
}

/** In `mover`, for a slot that had no turn. */
export const NOBODY = -1;

/** One round. Each list but `born` has an item for each slot. */
export interface Frame {
  readonly round: number;

  /* The world at the end of the round. */
  readonly species: readonly number[];
  /** `y * width + x` */
  readonly square: readonly number[];
  readonly heading: readonly number[];
  readonly color: readonly number[];
  readonly text: readonly string[];

  /** The species that took the slot's turn. It may have been infected since. */
  readonly mover: readonly number[];
  readonly view: readonly number[];
  /** Negative where it gave none. */
  readonly action: readonly number[];
  /** The set of actions that the assignment allows, or 0 where the move is not judged. */
  readonly allowed: readonly number[];

  /** The slots that were infected. */
  readonly born: readonly number[];
  /** The slot that made the round's first wrong move. */
  readonly wrong?: number;
  readonly crash?: Crash;
  /** What students' code printed. */
  readonly printed?: string;
}

/** One world over consecutive rounds, as plain JSON. There is at least one frame. */
export interface Recording extends Scene {
  readonly version: typeof RECORDING_VERSION;
  readonly frames: readonly Frame[];
}

export function isWrong(allowed: number, action: number): boolean {
  return allowed !== 0 && !allows(allowed, action);
}

export function countsOf({ species }: Frame, kinds: number): number[] {
  const counts = Array<number>(kinds).fill(0);
  for (const kind of species) counts[kind]++;
  return counts;
}
