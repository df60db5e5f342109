import type { CheckResult, Result } from "../grading/result";
import { AMBIGUOUS, UNREADABLE } from "../grading/verdict";

export const EXIT = { done: 0, faults: 1, trouble: 2 } as const;

function checksOf({ submissions }: Result): CheckResult[] {
  return submissions.flatMap(({ checks }) => checks);
}

/** For a command whose job is done whatever the scores. */
export function exitCodeOfClass(result: Result): number {
  return checksOf(result).some(({ status }) => status === "error") ? EXIT.trouble : EXIT.done;
}

export function exitCodeOfCheck(result: Result): number {
  const faulty = checksOf(result).some(
    ({ status, diagnosis }) =>
      status === "failed" ||
      status === "blocked" ||
      (status === "review" && (diagnosis === UNREADABLE || diagnosis === AMBIGUOUS)),
  );
  return exitCodeOfClass(result) || (faulty ? EXIT.faults : EXIT.done);
}
