import type { SourceLine } from "../source/file";

/**
 * In the order of Fault.java's kinds. A `refused` call is known to reach outside the program. An
 * `unlisted` one is not run either, but may well be harmless.
 */
export const FAULT_KINDS = ["thrown", "refused", "recursion", "wrong-answer", "unlisted"] as const;

/** One call of student code that gave no answer. Other calls can still be made. */
export interface Fault {
  readonly kind: (typeof FAULT_KINDS)[number];
  /** The exception, the call that was refused, or what was returned. */
  readonly detail: string;
  readonly at?: SourceLine;
}

/** In the order of Watchdog.java's reasons. */
export const STOP_REASONS = ["hang", "slow", "memory", "recursion"] as const;

/** Student code that had to be stopped, along with its host. The numbers are the driver's. */
export interface Stop {
  readonly reason: (typeof STOP_REASONS)[number];
  /** Which method was running or, for slow code, took most of the time. */
  readonly method: number;
  readonly batch: number;
  readonly step: number;
}

/** The grader or its machine failed. This never costs a student marks. */
export class HostError extends Error {
  override name = "HostError";
}
