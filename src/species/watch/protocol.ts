import type { ShownFrame, Notice, Scene } from "./frame";
import type { Sample } from "./population-history";

/* The messages between the page and session.ts. */

export const LONGEST_SIDE = 1000;
export const MOST_CRITTERS = 10_000;

/** What the user has changed. The rest follows the assignment and the files. */
export interface Choices {
  readonly width?: number;
  readonly height?: number;
  readonly seed?: string;
  readonly counts?: readonly (readonly [label: string, count: number])[];
  /** A small world, in which the student's free species meets the standard animals. */
  readonly preview?: boolean;
}

export interface SpeciesOption {
  readonly label: string;
  /** The student's file. Absent for a standard animal. */
  readonly file?: string;
  readonly count: number;
}

export interface Opened {
  readonly world: number;
  readonly scene: Scene;
  readonly offers: readonly SpeciesOption[];
  /** Why a species of the student's cannot be chosen. */
  readonly notices: readonly Notice[];
  readonly notes: readonly string[];
  /** Whether any species that plays is the student's, and so can move wrongly or crash. */
  readonly judged: boolean;
}

export interface RoundAndSlot {
  readonly round: number;
  readonly slot: number;
}

/** Which wrong move to look for. By default, the first of any species. */
export interface Search {
  /** The first round to look in. */
  readonly from?: number;
  readonly species?: number;
}

/** A partial answer, sent soon, so that the page can show a long job's progress and cancel it. */
export interface Progress<Frame extends ShownFrame = ShownFrame> {
  /** The first of the frames that were asked for. */
  readonly frames: readonly Frame[];
  /** The latest round that was played. */
  readonly played: number;
  /** The round in which the world ended, if it has. */
  readonly last?: number;
  /** The first wrong move that was looked for. */
  readonly firstWrong?: RoundAndSlot;
  readonly census: readonly Sample[];
}

export interface Saved {
  readonly html: string;
  readonly from: number;
  readonly to: number;
}
