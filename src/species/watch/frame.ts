/* What the page is shown. It reads these types too, so nothing here may need Node. */

export const RECORDING_VERSION = 1;

/** What stays the same throughout one world. A species is known by its index in `labels`. */
export interface Scene {
  readonly title: string;
  readonly edition: string;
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

/** What every family's page shows of the end of one round. A family adds its own lists, by slot too. */
export interface ShownFrame {
  readonly round: number;
  /** Negative for a critter that has died. */
  readonly species: readonly number[];
  /** `y * width + x` */
  readonly square: readonly number[];
  readonly color: readonly number[];
  readonly text: readonly string[];
  /** The squares that hold food. */
  readonly food?: readonly number[];
  readonly crash?: Crash;
  /** What students' code printed. */
  readonly printed?: string;
}

/** One world over consecutive rounds, as plain JSON. There is at least one frame. */
export interface Recording<Frame extends ShownFrame = ShownFrame> extends Scene {
  readonly version: typeof RECORDING_VERSION;
  readonly frames: readonly Frame[];
}

export function countsOf({ species }: ShownFrame, kinds: number): number[] {
  const counts = Array<number>(kinds).fill(0);
  for (const kind of species) if (kind >= 0) counts[kind]++;
  return counts;
}
