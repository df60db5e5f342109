import type { Sample } from "./population-history";
import type { Frame, Notice, Scene } from "./frame";

/* What the page and show.ts say to each other. */

export const LONGEST_SIDE = 1000;
export const MOST_CRITTERS = 10_000;

/** What the user has changed. The rest follows the assignment and the files. */
export interface Choices {
  readonly width?: number;
  readonly height?: number;
  readonly seed?: string;
  readonly counts?: readonly (readonly [label: string, count: number])[];
}

export interface Offer {
  readonly label: string;
  /** The student's file. Absent for a standard animal. */
  readonly file?: string;
  readonly count: number;
}

export type Question =
  | { readonly kind: "open"; readonly choices: Choices; readonly replaces?: number }
  | { readonly kind: "frames"; readonly world: number; readonly from: number; readonly to: number }
  | { readonly kind: "search"; readonly world: number; readonly to: number }
  | { readonly kind: "save"; readonly world: number; readonly to: number };

export interface Opened {
  readonly world: number;
  readonly scene: Scene;
  readonly offers: readonly Offer[];
  /** Why a species of the student's is not on offer. */
  readonly notices: readonly Notice[];
  readonly notes: readonly string[];
  /** Whether any species that plays is the student's, and so can move wrongly or crash. */
  readonly judged: boolean;
}

export interface Moment {
  readonly round: number;
  readonly slot: number;
}

/** An answer comes soon, with whatever is ready, so that a long job can be shown and given up. */
export interface Progress {
  /** The first of the frames that were asked for. */
  readonly frames: readonly Frame[];
  /** The round that the world stands at. */
  readonly played: number;
  /** The round that no other can follow. */
  readonly last?: number;
  readonly firstWrong?: Moment;
  readonly census: readonly Sample[];
}

export interface Saved {
  readonly html: string;
  readonly from: number;
  readonly to: number;
}
