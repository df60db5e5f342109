import type { SourceLine, TextDocument } from "../../../source/file";
import type { GridData, Pose } from "../engine/grid";
import type { NamedTexts } from "../protocol/messages";

/* What the page and session.ts say to each other. */

export interface PageRequest {
  /** A class's name. By default the first. */
  readonly program?: string;
  /** An index among its worlds. By default the smallest that fails. */
  readonly world?: number;
  /** Values for its `ParameterFrame`, by name, as they were typed. */
  readonly parameters?: Readonly<Record<string, string>>;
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
  readonly expectedBuggles: readonly Pose[];
  /** Those of its `ParameterFrame`, at the end. */
  readonly results: NamedTexts;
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
  /** The line that the problem is on. */
  readonly at?: SourceLine;
  readonly notes: readonly string[];
  /** Those of its `ParameterFrame`, with the values that it ran with. */
  readonly parameters?: NamedTexts;
  /** The key is part of the route, which programs may read. */
  readonly film?: Trace;
}
