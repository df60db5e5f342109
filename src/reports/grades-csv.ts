import { stringify } from "csv-stringify/sync";
import type { Result, SubmissionResult } from "../grading/result";
import { visibleText } from "./plain-text";

export function statusOf({ score, pending }: SubmissionResult): string {
  return score === null ? "error" : pending > 0 ? "review" : "graded";
}

/** One row a student. A grade that is not settled is left blank, so that nobody takes it for 0. */
export function gradesCsv({ submissions, latePolicy }: Result): string {
  const hasSections = submissions.some(({ section }) => section);
  const ids = [...new Set(submissions.flatMap(({ checks }) => checks.map(({ id }) => id)))];
  const rows = submissions.map((result) => {
    const { id, name = result.rosterName ?? "", late, score, maxScore, pending, checks } = result;
    const status = statusOf(result);
    const marks = ids.map((wanted) => {
      const check = checks.find((one) => one.id === wanted);
      return check === undefined || check.status === "error" || check.status === "review"
        ? ""
        : check.score;
    });
    return [
      visibleText(id),
      visibleText(name),
      status === "graded" ? score : "",
      maxScore,
      pending,
      status,
      late ? "late" : "",
      ...marks,
      ...(hasSections ? [visibleText(result.section ?? "")] : []),
      ...(latePolicy ? [result.lateness?.points ?? 0] : []),
    ];
  });
  const head = [
    "id",
    "name",
    "score",
    "maxScore",
    "pending",
    "status",
    "late",
    ...ids,
    ...(hasSections ? ["section"] : []),
    ...(latePolicy ? ["lateDeduction"] : []),
  ];
  // Excel reads UTF-8 only after a byte order mark, which would get in a script's way for nothing.
  const bom = rows.some((row) => /\P{ASCII}/u.test(row.join()));
  return stringify([head, ...rows], { escape_formulas: true, bom });
}
