import { hashOf } from "../hash";
import { type Student, type Submission, textsOf } from "../intake/submission";
import { groupBy } from "../order";
import { importedData } from "../intake/work/data-files";
import type { SourceLine, TextDocument } from "../source/file";
import type { CheckResult, Override, SubmissionResult } from "./result";
import type { Verdict } from "./verdict";
import type { PlannedCheck } from "./world";

const LONGEST_SOURCE_LINE = 160;

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function totalPoints(checks: readonly PlannedCheck[]): number {
  return rounded(checks.reduce((sum, { points }) => sum + points, 0));
}

/** Groups checks by the first half of their ids, such as `Lion`. */
export function byPart<Check extends { id: string }>(
  checks: readonly Check[],
): Map<string, Check[]> {
  return groupBy(checks, ({ id }) => id.split("/")[0]);
}

function withSource(at: SourceLine, files: readonly TextDocument[]): CheckResult["at"] {
  const text = files.find(({ path }) => path === at.file)?.text;
  const source = at.line && text?.split("\n", at.line)[at.line - 1]?.trim();
  return source ? { ...at, source: source.slice(0, LONGEST_SOURCE_LINE) } : at;
}

export function scored(
  { id, points, hidden, manual }: PlannedCheck & { hidden?: boolean },
  { status, credit = 0, attempted = 1, at, evidence, ...details }: Verdict,
  files: readonly TextDocument[],
): CheckResult {
  const decided = status === "passed" || status === "failed";
  const share = attempted * (status === "passed" ? 1 : status === "failed" ? credit : 0);
  return {
    id,
    status,
    score: Math.min(points, share === 1 ? points : rounded(points * share)),
    maxScore: points,
    ...details,
    ...(decided && { evidence: evidence ?? { strength: "observed" } }),
    ...(at && { at: withSource(at, files) }),
    ...(hidden && { hidden }),
    ...(manual && { manual }),
  };
}

export function totalsOf(
  checks: readonly CheckResult[],
): Pick<SubmissionResult, "score" | "maxScore" | "pending"> {
  const sum = (points: (check: CheckResult) => number): number =>
    rounded(checks.reduce((total, check) => total + points(check), 0));
  return {
    score: checks.some(({ status }) => status === "error") ? null : sum(({ score }) => score),
    maxScore: sum(({ maxScore }) => maxScore),
    pending: sum(({ status, maxScore }) => (status === "review" ? maxScore : 0)),
  };
}

export function resultOf(
  { id, name, late, origin }: Student,
  checks: CheckResult[],
  notes: readonly string[],
  output: Readonly<NonNullable<SubmissionResult["output"]>> = [],
): SubmissionResult {
  return {
    id,
    ...(name !== undefined && { name }),
    ...(late !== undefined && { late }),
    ...(origin && { origin }),
    ...totalsOf(checks),
    notes: [...new Set(notes)],
    checks,
    ...(output.length > 0 && { output: [...output] }),
  };
}

/** A hash of the files. It ignores line ends and encodings, and has only an unread file's name. */
export function digestOf(submission: Submission): string {
  const [files, unread] = [
    [...textsOf(submission), ...importedData(submission.data)],
    submission.unread,
  ];
  const work = [files.map(({ path, text }) => [path, text]), unread.map(({ path }) => path)];
  return hashOf(work).slice(0, 16);
}

/** A score with points added or taken off. It stops at 0. */
export function adjusted(score: number | null, points: number): number | null {
  return score === null ? null : Math.max(0, rounded(score + points));
}

/** The result as if it had only these checks, and no total or adjustment of a TA's. */
export function withChecks(result: SubmissionResult, checks: CheckResult[]): SubmissionResult {
  const totals = totalsOf(checks);
  const score = adjusted(totals.score, -(result.lateness?.points ?? 0));
  const view = { ...result, ...totals, score, checks };
  delete view.total;
  delete view.adjustment;
  delete view.adjustments;
  return view;
}

/** Each of a TA's decisions, with the check's id, `total`, `adjustment` or `adjustment/NAME`. */
export function overridesOf(result: SubmissionResult): [check: string, Override][] {
  const { checks, total, adjustment, adjustments = [] } = result;
  const all: (readonly [string, Override | undefined])[] = [
    ...checks.map(({ id, override }) => [id, override] as const),
    ["total", total],
    ["adjustment", adjustment],
    ...adjustments.map((named) => [`adjustment/${named.name}`, named] as const),
  ];
  return all.flatMap(([check, override]) => (override ? [[check, override]] : []));
}

/** Whether the score is a grade that can go to the student. */
export function isSettled({ score, pending, kept }: SubmissionResult): boolean {
  return score !== null && pending === 0 && !kept?.outdated;
}

export function hiddenNote(count: number): string {
  return `${count === 1 ? "1 more check is" : `${count} more checks are`} hidden until grades are out.`;
}

/** The result with nothing in its checks or flags that names one of these hidden checks. */
export function withoutMentionOf(
  result: SubmissionResult,
  hidden: readonly string[],
): SubmissionResult {
  const namesHidden = (text: string): boolean => hidden.some((id) => text.includes(id));
  const checks = result.checks.map(({ notes = [], ...check }) => {
    const kept = notes.filter((note) => !namesHidden(note));
    const blockedByHidden =
      (check.override?.original ?? check).status === "blocked" && namesHidden(check.message ?? "");
    return {
      ...check,
      ...(blockedByHidden && {
        message: "Not tried, because of a fault that a hidden check found.",
      }),
      ...(kept.length > 0 && { notes: kept }),
    };
  });
  const flags = result.flags?.filter((flag) => !namesHidden(flag));
  return { ...result, checks, ...(flags && { flags }) };
}

/** The result with no trace of what its hidden checks found. */
export function studentView(result: SubmissionResult): SubmissionResult {
  const hidden = result.checks.filter((check) => check.hidden).map(({ id }) => id);
  if (hidden.length === 0) return result;
  const view = withoutMentionOf(result, hidden);
  const open = view.checks.filter((check) => !check.hidden);
  const notes = [...result.notes, hiddenNote(hidden.length)];
  if (result.total?.points === undefined) return { ...withChecks(view, open), notes };
  // A total gives nothing away where the hidden checks found nothing, as in work that cannot be read.
  const areUndecided = result.checks.every(
    (check) => !check.hidden || check.status === "review" || check.status === "error",
  );
  if (areUndecided) return { ...view, checks: open, notes };
  const withheld = "Your TA has set your total, which is hidden until then too.";
  return { ...withChecks(view, open), notes: [...notes, withheld] };
}
