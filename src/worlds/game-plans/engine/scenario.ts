import type { Comparison, Vector } from "./rules";

export const TALLIES = ["count", "made", "removed"] as const;
export const MEASURES = ["x", "y", "dx", "dy", "speed", "angle", "size"] as const;
/** In a `move` step, every kind that the scenario does not name. */
export const OTHERS = "others";

export type Measure = (typeof TALLIES)[number] | (typeof MEASURES)[number];

export type Arrangement =
  | { readonly do: "clear"; readonly kind: string }
  | {
      readonly do: "put" | "move";
      readonly kind: string;
      readonly place: Vector;
      readonly way?: string;
    }
  | { readonly do: "aim"; readonly kind: string; readonly way: string }
  | { readonly do: "mouse"; readonly place: Vector }
  | { readonly do: "hold"; readonly keys: readonly string[] }
  | { readonly do: "step" | "score"; readonly amount: number };

export type Expectation =
  | {
      readonly expect: Measure;
      readonly kind: string;
      readonly comparison: Comparison;
      readonly amount: number;
    }
  | { readonly expect: "score"; readonly comparison: Comparison; readonly amount: number }
  | {
      readonly expect: "state";
      readonly kind: string;
      readonly attribute: string;
      readonly value: boolean;
    }
  | { readonly expect: "status"; readonly status: "running" | "won" | "lost" };

export type Step = Arrangement | Expectation;

export interface Scenario {
  /** The id of its check. */
  readonly id: string;
  /** What it asks for, as a sentence of the handout. */
  readonly says: string;
  readonly steps: readonly Step[];
}

export function kindsIn(steps: readonly Step[]): string[] {
  const kinds = steps.flatMap((step) => ("kind" in step && step.kind !== OTHERS ? step.kind : []));
  return [...new Set(kinds)];
}
