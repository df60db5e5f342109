import type { JSX } from "preact";
import type { Scene, ShownFrame } from "../watch/frame";
import type { RoundAndSlot, Search } from "../watch/protocol";
import type { Playback } from "./playback";

/** What one family of critters adds to the page. Each frame that it is given is of its own kind. */
export interface PageParts {
  readonly debugLabel: string;
  /** What is drawn in place of a critter's text. */
  debugTextOf(frame: ShownFrame, slot: number): string;
  /** A CSS color for the critter's square. */
  backgroundOf(frame: ShownFrame, slot: number): string | undefined;
  followed(playback: Playback, frame: ShownFrame, slot: number): JSX.Element;
  /** It goes under the population. */
  panel?(frame: ShownFrame, scene: Scene): JSX.Element;
  /** They go in the header. */
  tools?(playback: Playback): JSX.Element;
  wrongMovesIn?(frames: readonly ShownFrame[]): (search: Search) => RoundAndSlot | undefined;
}
