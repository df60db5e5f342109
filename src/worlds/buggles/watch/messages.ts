import type { SourceLine, TextDocument } from "../../../source/file";
import type { GridData, Pose } from "../engine/grid";

/* What the page and session.ts say to each other. */

export interface PageRequest {
  /** A class's name. By default the first. */
  readonly program?: string;
  /** An index among its worlds. By default the smallest that fails. */
  readonly world?: number;
}

/** One run, which the page plays in its own copy of the engine. */
export interface Trace {
  readonly grid: GridData;
  readonly pose?: Pose;
  readonly mayJump: boolean;
  readonly records: readonly number[];
  readonly texts: readonly string[];
  readonly sites: readonly (SourceLine | null)[];
  readonly expected?: GridData;
  /** How it ended, in words. */
  readonly ending: string;
  readonly passed: boolean;
  /** The line at which it failed. */
  readonly at?: SourceLine;
  readonly output: string;
}

export interface PageReply {
  readonly programs: readonly string[];
  readonly program?: string;
  readonly worlds: readonly { readonly title: string; readonly passed?: boolean }[];
  readonly world: number;
  readonly files: readonly TextDocument[];
  /** Why there is nothing to play. */
  readonly problem?: string;
  /** The key is part of the route, which programs may read. */
  readonly film?: Trace;
}
