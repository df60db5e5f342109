import type { Verdict } from "../../grading/verdict";
import type { Method } from "../api/methods";
import type { Diagnosis } from "../family";
import type { Scenario } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import type { CheckContext } from "./context";
import type { Mismatch, Oracle } from "./oracle";

/**
 * What the checks need to know of one method that the assignment describes, by a table or by a
 * model. A method that the student decides has no judge.
 */
export interface Judge {
  /** Its answers change over a critter's life. */
  readonly changes: boolean;
  readonly usesArguments: boolean;
  oracle(context: CheckContext): Oracle;
  /** Names a mistake that explains every one of these traces. `shown` is the counterexample. */
  diagnose(context: CheckContext, shown: Mismatch, traces: readonly Trace[]): Diagnosis | undefined;
  /** For an action method: the share of its points that these traces earn. */
  credit?(traces: readonly Trace[]): number;
  /** Another wrong method that accounts for all the wrong answers of this one. */
  sameFaultAs?(context: CheckContext): Method | undefined;
  readonly odds?: OddsJudge;
}

/** For a method that leaves something to chance. */
export interface OddsJudge {
  /** Further draws to count, where exploring has worked the odds out to this depth only. */
  scenariosBeyond(depth: number): readonly Scenario[];
  /** For a getter: a failure, if the draws that were counted are uneven. */
  uneven?(context: CheckContext): Verdict | undefined;
  /** For a getter: a failure, if it misses a change that is due while it is not called. */
  missedChanges?(context: CheckContext): Verdict | undefined;
}

export type Judges = ReadonlyMap<Method, Judge>;
