import { stringify } from "csv-stringify/sync";
import type { Result, SubmissionResult } from "../grading/result";
import { visibleText } from "./plain-text";

export function statusOf({ score, pending }: SubmissionResult): string {
  return score === null ? "error" : pending > 0 ? "review" : "graded";
}

/** One row a student. A grade that is not settled is left blank, so that nobody takes it for 0. */
export function gradesCsv({ submissions }: Result): string {
  const ids = [...new Set(submissions.flatMap(({ checks }) => checks.map(({ id }) => id)))];
  const rows = submissions.map((result) => {
    const { id, name = "", late, score, maxScore, pending, checks } = result;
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
    ];
  });
  const head = ["id", "name", "score", "maxScore", "pending", "status", "late", ...ids];
  // Excel reads UTF-8 only after a byte order mark, which would get in a script's way for nothing.
  const bom = rows.some(([id, name]) => /\P{ASCII}/u.test(`${id}${name}`));
  return stringify([head, ...rows], { escape_formulas: true, bom });
}
