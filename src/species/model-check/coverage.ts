import type { Bias } from "../../verification/probabilities";
import type { ProductSearch, Witness } from "../../verification/product-search";
import type { Getter, Shown } from "../api/methods";

/** What exploring has proved of one getter. */
export interface LookCoverage {
  /** Its answers are right in every life of up to this many calls, however the getters are called. */
  readonly provedDepth: number;
  /** Its odds were worked out for lives of up to this many calls. */
  readonly depth: number;
  readonly fair: boolean;
  readonly witnesses: readonly Witness[];
  readonly bias?: Bias;
  /** The values that the answers of `bias` stand for. */
  readonly values: readonly Shown[];
}

/** What exploring has proved of one critter class. The checks and their evidence only read it. */
export interface Coverage extends ProductSearch {
  /** Why the search ended at its depth. It completes the sentence "it has …". */
  readonly obstacle?: string;
  /** The class depends on chance or time that the search cannot choose, as in a static initialiser. */
  readonly unsound?: boolean;
  /** The search covers one critter with no others of its species about. */
  readonly alone: boolean;
  /** The highest infect count that the search covers. */
  readonly topCount: number;
  /** Some draws were tried at many of their values, but not at every one. */
  readonly probed: boolean;
  /** The actions of lives of up to this many calls need no sampling. */
  readonly provedDepth: number;
  readonly bias?: Bias;
  /** Its random actions have the right odds after every history, however the getters are called. */
  readonly fair: boolean;
  readonly looks: ReadonlyMap<Getter, LookCoverage>;
}

export function nothingCovered(obstacle: string): Coverage {
  return {
    ...{ witnesses: [], depth: 0, states: 0, obstacle, alone: true, topCount: 0 },
    ...{ probed: false, provedDepth: 0, fair: false, looks: new Map() },
  };
}

/** The depth to which all these getters are proved. */
export function provedLookDepth(
  coverage: Coverage | undefined,
  getters: readonly Getter[],
): number {
  return Math.min(...getters.map((getter) => coverage?.looks.get(getter)?.provedDepth ?? 0));
}
