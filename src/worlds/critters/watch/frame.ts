import type { ShownFrame } from "../../../species/watch/frame";
import { allows } from "../engine/action-set";

/* What the page is shown. It reads these types too, so nothing here may need Node. */

export const PAGE = "worlds/critters/page";

/** In `mover`, for a slot that had no turn. */
export const NOBODY = -1;

/** One round. Each list but `born` has an item for each slot. */
export interface Frame extends ShownFrame {
  readonly heading: readonly number[];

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
}

export function isWrong(allowed: number, action: number): boolean {
  return allowed !== 0 && !allows(allowed, action);
}
