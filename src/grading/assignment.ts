import type { Limits } from "../hosts/host";
import type { LatePolicy, Result, Rubric } from "./result";
import type { StyleSettings } from "./style-checks";
import type { AssignmentProblem, PlannedCheck, Task, World } from "./world";

/** An assignment file after loading. */
export interface Assignment {
  readonly name: string;
  readonly title?: string;
  /** The absolute path that it was loaded from. */
  readonly file: string;
  /** The same for two runs only if they have the same rules. */
  readonly digest: string;
  readonly world: World;
  readonly task: Task;
  readonly checks: readonly (PlannedCheck & { readonly hidden: boolean })[];
  /** The checks that only the staff's file can run, which are not among `checks`. */
  readonly notChecked: readonly PlannedCheck[];
  /** How many more checks the staff's file has, which a students' version does not even name. */
  readonly unnamedChecks: number;
  /** The file's keys as written, with what it extends merged in. */
  readonly written: Readonly<Record<string, unknown>>;
  readonly limits: Limits;
  readonly late?: LatePolicy;
  readonly rubric?: Rubric;
  readonly style?: StyleSettings;
  /** By default, `note`. */
  readonly typeErrors?: "note" | "charge";
  /** Finds the line that a problem is about, in the file or in the built-in that it extends. */
  readonly locate: (problem: AssignmentProblem) => Diagnostic;
}

/** Whether a class's results have this assignment's checks and points. */
export function hasChecksOf({ checks }: Assignment, { submissions }: Result): boolean {
  const stored = submissions.at(0)?.checks.map(({ id, maxScore }) => [id, maxScore]);
  return (
    !stored ||
    JSON.stringify(stored) === JSON.stringify(checks.map(({ id, points }) => [id, points]))
  );
}

/** One thing that is wrong with an assignment file, and where. */
export interface Diagnostic {
  readonly file: string;
  readonly line?: number;
  /** "species > Lion > moves > item 2" */
  readonly path?: string;
  readonly message: string;
}
