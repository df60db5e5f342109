import type { GridData, Pose } from "../engine/grid";

/* What the grader and the drivers must agree on. */

/** What a student's method can take and return, in the order of Values.java. */
export const ARGUMENT_TYPES = ["int", "boolean", "String", "Color"] as const;

/** Why a class cannot be run at all. */
export const UNRUNNABLE = {
  notExported: "no class",
  wrongBase: "wrong base",
  noConstructor: "no constructor",
  noMethod: "no method",
} as const;

/** One run of one class. `pose` is absent for a `BuggleWorld`. */
export interface ExecutionRequest {
  readonly method: string;
  readonly mayJump: boolean;
  readonly steps: number;
  readonly traced: boolean;
  readonly grid: GridData;
  readonly pose?: Pose;
  readonly arguments: readonly (readonly [(typeof ARGUMENT_TYPES)[number], string])[];
}
