import { UsageError } from "../usage-error";
import type { CheckResult } from "./result";

type Details = Pick<
  CheckResult,
  "diagnosis" | "evidence" | "at" | "counterexample" | "pictures" | "findings" | "notes"
>;

/** What a check found, before it is given points. An exception is never a verdict. */
export interface Verdict extends Details {
  readonly status: CheckResult["status"];
  readonly message?: string;
  /** The share of its points that a failed check still earns. */
  readonly credit?: number;
  /** The share of the work that was attempted, by which its points are multiplied. */
  readonly attempted?: number;
}

/** Diagnoses of a `review` that keeps the work from being graded at all. */
export const UNREADABLE = "unreadable";
export const AMBIGUOUS = "ambiguous";

export function passed(...notes: readonly string[]): Verdict {
  return notes.length === 0 ? { status: "passed" } : { status: "passed", notes: [...notes] };
}

export const ALREADY_CHARGED = "This check met only a fault that is already charged";

export function isAlreadyChargedNote(note: string): boolean {
  return note.startsWith(ALREADY_CHARGED);
}

/** One fault costs once. */
export function chargedUnder(id: string): Verdict {
  const note = `${ALREADY_CHARGED} under ${id}.`;
  return { ...passed(note), evidence: { strength: "sampled" } };
}

export function failed(message: string, details: Details & { credit?: number } = {}): Verdict {
  return { status: "failed", message, ...details };
}

export function blockedBy(id: string): Verdict {
  return { status: "blocked", message: `Not tried, because ${id} failed.` };
}

export function review(message: string, details: Details = {}): Verdict {
  return { status: "review", message, ...details };
}

/** A `UsageError` would spoil every other check too, so it is thrown on, and ends the run. */
export function errored(error: unknown): Verdict {
  if (error instanceof UsageError) throw error;
  return { status: "error", message: error instanceof Error ? error.message : String(error) };
}
