import type { CheckResult, SubmissionResult } from "../grading/result";
import { isAlreadyChargedNote } from "../grading/verdict";

/* What a student is shown of the checks. The JSON and the class page have the rest. */

/** False for an optional review that carries no points, which only the TA sees. */
export function isShownToStudent({ status, maxScore, diagnosis }: CheckResult): boolean {
  return status !== "review" || maxScore > 0 || diagnosis !== undefined;
}

/** How a verdict was reached, and which check paid for a fault that this one met. */
export function staffNotesOf({ evidence, notes = [] }: CheckResult): string[] {
  return [...(evidence?.summary ? [evidence.summary] : []), ...notes.filter(isAlreadyChargedNote)];
}

function withoutStaffText(check: CheckResult): CheckResult {
  const { status, manual, diagnosis, override, notes = [] } = check;
  const isPrompt = manual && (override?.original.status ?? status) === "review" && !diagnosis;
  if (!isPrompt) return { ...check, notes: notes.filter((note) => !isAlreadyChargedNote(note)) };
  const message = status === "review" ? "The course staff will mark this by hand." : undefined;
  return { ...check, message, notes: [] };
}

export function studentChecks({ checks }: SubmissionResult): CheckResult[] {
  return checks.filter((check) => isShownToStudent(check) || check.override).map(withoutStaffText);
}
