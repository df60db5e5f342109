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

/** With this as its method and no `pose`, a request runs the class as a program. */
export const MAIN = "main";

/** The names and texts of a `ParameterFrame`'s parameters, or of its results. */
export type NamedTexts = readonly (readonly [name: string, text: string])[];

/** One run of one class. `pose` is absent for a `BuggleWorld`. */
export interface ExecutionRequest {
  readonly method: string;
  readonly mayJump: boolean;
  readonly steps: number;
  readonly traced: boolean;
  /** A traced run is ended after this many records. With 0 it goes on. */
  readonly stopAfter: number;
  readonly grid: GridData;
  readonly pose?: Pose;
  readonly arguments: readonly (readonly [(typeof ARGUMENT_TYPES)[number], string])[];
  readonly parameters: NamedTexts;
}
