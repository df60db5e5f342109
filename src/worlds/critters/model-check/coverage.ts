import type { ProductSearch } from "../../../verification/product-search";
import type { Bias } from "../../../verification/probabilities";

/** What exploring has proved of one critter class. The checks and their evidence only read it. */
export interface Coverage extends ProductSearch {
  /** Why the search ended at its depth. It completes the sentence "it has …". */
  readonly obstacle?: string;
  /** The search covers one critter with no others of its species about. */
  readonly alone: boolean;
  /** The highest infect count that the search covers. */
  readonly topCount: number;
  /** Some draws were tried at many of their values, but not at every one. */
  readonly probed: boolean;
  /** Lives of up to this many moves need no sampling: none of the limits above applies to them. */
  readonly provedDepth: number;
  /** Within `provedDepth`, it is always born with one colour and text, and keeps them. */
  readonly keepsLook: boolean;
  readonly bias?: Bias;
  /** Its random rules have the right odds after every history, however the getters are called. */
  readonly fair: boolean;
}

export function nothingCovered(obstacle: string): Coverage {
  return {
    ...{ witnesses: [], depth: 0, states: 0, obstacle, alone: true, topCount: 0 },
    ...{ probed: false, provedDepth: 0, keepsLook: false, fair: false },
  };
}
