import { closest } from "fastest-levenshtein";
import type { CheckResult, Override, Result, SubmissionResult } from "../grading/result";
import { rounded, totalsOf } from "../grading/scoring";
import { listOf, quote } from "../wording";
import { ID_SPELLINGS, lookup, NAME_SPELLINGS } from "./lookup";
import {
  ADJUSTMENT,
  EVERYONE,
  type OverrideRow,
  type OverridesFile,
  checkMaximums,
  TOTAL,
} from "./overrides-file";
import { errorAt, keyOf } from "./sheet";

/** For each row that names one student, the digest of the work that it was written about. */
export type OverrideDigests = Readonly<Record<string, string>>;

export interface Overridden {
  readonly result: Result;
  readonly witnessed: OverrideDigests;
  readonly warnings: readonly string[];
}

/** A student's id, or null for everyone, to a check's id, to the row about them. */
type RowsByStudent = Map<string | null, Map<string, OverrideRow>>;

export function overridesOf({
  checks,
  total,
  adjustment,
}: SubmissionResult): Map<string, Override> {
  const all = [
    ...checks.map(({ id, override }) => [id, override] as const),
    [TOTAL, total] as const,
    [ADJUSTMENT, adjustment] as const,
  ];
  return new Map(all.flatMap(([id, override]) => (override ? [[id, override] as const] : [])));
}

/** The grader's own marks. */
export function withoutOverrides(result: SubmissionResult): SubmissionResult {
  if (overridesOf(result).size === 0) return result;
  const checks = result.checks.map(({ override, ...check }) => ({
    ...check,
    ...override?.original,
  }));
  const own = { ...result, ...totalsOf(checks), checks };
  delete own.total;
  delete own.adjustment;
  return own;
}

function groupRows(
  { submissions, shard }: Result,
  { file, rows }: OverridesFile,
  warnings: string[],
): RowsByStudent {
  const byId = lookup(submissions, ({ id }) => [id], ID_SPELLINGS);
  const byName = lookup(submissions, ({ name }) => [name], NAME_SPELLINGS);
  const ids = [
    ...new Set(submissions.flatMap(({ checks }) => checks.map(({ id }) => id))),
    TOTAL,
    ADJUSTMENT,
  ];
  const checksNamed = lookup(ids, (id) => [id], [(id) => id, keyOf]);
  const byStudent: RowsByStudent = new Map();
  for (const row of rows) {
    const skip = (cause: string): number =>
      warnings.push(`${file}, line ${row.line} was not applied: ${cause}`);
    const found = [byId(row.student), byName(row.student)].find(({ length }) => length > 0) ?? [];
    const checks = checksNamed(row.check);
    if (row.student !== EVERYONE && found.length === 0) {
      // The student may be in another part of the run.
      if (!shard) skip(`no submission has the id ${quote(row.student)}.`);
    } else if (row.student !== EVERYONE && found.length > 1) {
      skip(
        `${quote(row.student)} could be ${listOf(
          found.map(({ id }) => id),
          "or",
        )}.`,
      );
    } else if (checks.length !== 1) {
      const nearest = row.check === EVERYONE ? TOTAL : closest(row.check, ids);
      skip(`there is no check ${quote(row.check)}. The nearest is ${nearest}.`);
    } else {
      const who = row.student === EVERYONE ? null : found[0].id;
      const own = byStudent.get(who) ?? new Map<string, OverrideRow>();
      const duplicate = own.get(checks[0]);
      if (duplicate && (duplicate.points !== row.points || duplicate.comment !== row.comment)) {
        throw errorAt(
          { file },
          row.line,
          `line ${duplicate.line} also overrides ${checks[0]} for ${row.student}. Keep one of them.`,
        );
      }
      byStudent.set(who, own.set(checks[0], row));
    }
  }
  return byStudent;
}

function checkWith(check: CheckResult, override: Override | undefined): CheckResult {
  if (!override) return check;
  const { status, score, maxScore } = check;
  const { points } = override;
  const marked = { ...check, override: { ...override, original: { status, score } } };
  if (points === undefined) return marked;
  return {
    ...marked,
    status: points >= rounded(maxScore) ? "passed" : "failed",
    score: Math.min(points, maxScore),
  };
}

function submissionWith(
  result: SubmissionResult,
  overrideOf: (check: string, isError: boolean) => Override | undefined,
): SubmissionResult {
  const checks = result.checks.map((check) =>
    checkWith(check, overrideOf(check.id, check.status === "error")),
  );
  const [total, adjustment] = [
    overrideOf(TOTAL, result.score === null),
    overrideOf(ADJUSTMENT, false),
  ];
  if (!total && !adjustment && !checks.some(({ override }) => override)) return result;
  const sums = {
    ...totalsOf(checks),
    ...(total?.points !== undefined && { score: total.points, pending: 0 }),
  };
  const score =
    sums.score === null ? null : Math.max(0, rounded(sums.score + (adjustment?.points ?? 0)));
  return {
    ...result,
    ...sums,
    score,
    checks,
    ...(total && { total }),
    ...(adjustment && { adjustment }),
  };
}

/** Stays the same when a spreadsheet reformats the row. Changes with its points or comment. */
function rowKey({ student, check, points, comment }: OverrideRow): string {
  const who = ID_SPELLINGS[ID_SPELLINGS.length - 1](student);
  return JSON.stringify([who, keyOf(check), points, comment?.replace(/\s+/g, " ")]);
}

/**
 * Applies the TA's rows to the grader's own marks. A new row was written with the earlier report
 * in view, so it is taken to be about the work in that report.
 */
export function applyOverrides(
  result: Result,
  overrides: OverridesFile,
  past: { readonly earlier?: Result; readonly witnessed: OverrideDigests },
): Overridden {
  const checks = result.submissions.at(0)?.checks;
  if (checks)
    checkMaximums(
      overrides,
      checks.map(({ id, maxScore }) => ({ id, points: maxScore })),
    );
  const warnings: string[] = [];
  const byStudent = groupRows(result, overrides, warnings);
  const seen = new Map(past.earlier?.submissions.map(({ id, digest }) => [id, digest]));
  const live = new Set(overrides.rows.map(rowKey));
  // What is known of a student who is absent from this run is kept for their return.
  const witnessed = Object.fromEntries(
    Object.entries(past.witnessed).filter(([key]) => live.has(key.slice(0, key.indexOf("\n")))),
  );
  const isStale = (row: OverrideRow, { id, digest }: SubmissionResult): boolean =>
    digest !== undefined &&
    (witnessed[`${rowKey(row)}\n${id}`] ??= seen.get(id) ?? digest) !== digest;

  const submissions = result.submissions.map((submission) =>
    submissionWith(submission, (check, isError) => {
      const own = byStudent.get(submission.id)?.get(check);
      // Nobody has looked at this student's work, so a row for everyone does not settle an error.
      const shared = isError ? undefined : byStudent.get(null)?.get(check);
      if (!own && !shared) return undefined;
      const points = own?.points ?? shared?.points;
      const comments = [own?.points === undefined && shared?.comment, own?.comment].filter(Boolean);
      const stale = own !== undefined && isStale(own, submission);
      if (stale) {
        warnings.push(
          `${submission.id}'s submission has changed since the override of ${check} (${overrides.file}, line ${own.line}). It still counts. Edit its points or comment to confirm it, or remove it.`,
        );
      }
      return {
        ...(points !== undefined && { points }),
        ...(comments.length > 0 && { comment: comments.join("\n") }),
        ...(stale && { stale }),
      };
    }),
  );
  return { result: { ...result, submissions }, witnessed, warnings };
}
