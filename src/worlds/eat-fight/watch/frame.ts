import type { ShownFrame } from "../../../species/watch/frame";
import type { Tally } from "../engine/rules";

/* The page reads this too, so nothing here may need Node. */

export const PAGE = "worlds/eat-fight/page";

/** One round. A critter's slot is its id, and the lists grow with each birth. */
export interface Frame extends ShownFrame {
  readonly state: readonly ("" | "asleep" | "mating")[];
  /** The calls that it had in this round, with its answers. */
  readonly did: readonly string[];
  /** By species. */
  readonly tallies: readonly (Tally & { readonly score: number })[];
}
