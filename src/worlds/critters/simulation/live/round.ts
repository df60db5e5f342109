import type { SourceLine } from "../../../../source/file";
import type { Placement } from "../../engine/placement";

/* What a live world reports. A species is known by its index in `WorldSetup.players`. */

export interface Turn {
  readonly slot: number;
  readonly species: number;
  /** Packed as engine/view.ts describes. */
  readonly view: number;
  /** An index into ACTIONS. It is negative where the critter gave no action, and did nothing. */
  readonly action: number;
}

export interface Birth {
  readonly slot: number;
  readonly species: number;
  /** Which list of arguments its constructor was given. */
  readonly argumentList: number;
  /** How many of the round's turns came before it. The last of those infected it. */
  readonly after: number;
}

export interface LiveCritter extends Placement {
  readonly infectCount: number;
  /** RGB. Black where it gave no colour. */
  readonly color: number;
  /** "?" where it gave no text. */
  readonly text: string;
}

/** A call that a student's class did not answer. */
export interface Problem {
  readonly round: number;
  readonly species: number;
  readonly slot: number;
  /** BIRTH, MOVE, COLOR or TEXT. */
  readonly method: number;
  /** Its host had to be stopped, so the world is over. After any other problem it can go on. */
  readonly fatal: boolean;
  readonly message: string;
  readonly diagnosis: string;
  /** With the student's line, where that is known. */
  readonly at: SourceLine;
}

export interface Round {
  /** Round 0 is the world as it is set up: births, and no turns. */
  readonly round: number;
  /** In the order in which they were taken. A fatal problem cuts them short. */
  readonly turns: readonly Turn[];
  readonly births: readonly Birth[];
  /** By slot, at the end of the round. */
  readonly critters: readonly LiveCritter[];
  /** The round's first, or its fatal one. */
  readonly problem?: Problem;
}
