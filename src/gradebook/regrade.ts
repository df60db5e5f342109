import type { CheckResult, Override, Result, SubmissionResult } from "../grading/result";
import { nameOf, scoreInWords } from "../reports/terminal";
import { counted, listOf } from "../wording";
import { overridesOf, withoutOverrides } from "./overrides";

const CHECKS_SHOWN = 8;

function byId<T extends { id: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}

function errorOf({ checks }: SubmissionResult): string | undefined {
  const check = checks.find(({ status }) => status === "error");
  return check && (check.message ?? "The grader failed.");
}

/** The grader's own marks, with the earlier result wherever this run has only an error. */
export function keepGoodResults(result: Result, earlier: Result | undefined): Result {
  const before = byId(earlier?.submissions ?? []);
  const submissions = result.submissions.map(withoutOverrides).map((now): SubmissionResult => {
    const [error, stored] = [errorOf(now), before.get(now.id)];
    const good = stored && withoutOverrides(stored);
    if (error === undefined || !good || errorOf(good) !== undefined) return now;
    const outdated =
      now.digest === undefined || now.digest !== good.digest || now.maxScore !== good.maxScore;
    return { ...good, kept: { error, ...(outdated && { outdated }) } };
  });
  return { ...result, submissions };
}

export function keptWarnings({ submissions }: Result): string[] {
  return submissions.flatMap(({ id, kept }) => {
    if (!kept) return [];
    const outdated = kept.outdated ? ", though the work or its points may have changed since" : "";
    return [
      `The earlier result of ${id} is kept${outdated}. This run ended in an error: ${kept.error}`,
    ];
  });
}

export function goneFrom(earlier: Result, result: Result): SubmissionResult[] {
  const present = byId(result.submissions);
  return earlier.submissions.filter(({ id }) => !present.has(id));
}

function markOf(check: CheckResult | undefined): string {
  if (!check) return "absent";
  const { status, score, maxScore } = check;
  return status === "review" || status === "error" ? status : `${score}/${maxScore}`;
}

function overrideChange(before?: Override, now?: Override): string | undefined {
  if (before?.points === now?.points) return undefined;
  if (now?.points === undefined) return "override removed";
  const comment = now.comment ? `: ${now.comment}` : "";
  return `override ${before?.points === undefined ? "added" : "changed"}${comment}`;
}

function changeLines(before: SubmissionResult, now: SubmissionResult, newSeed: boolean): string[] {
  const [oldChecks, newChecks] = [byId(before.checks), byId(now.checks)];
  const [oldOverrides, newOverrides] = [overridesOf(before), overridesOf(now)];
  const cause = (): string => {
    if (errorOf(before) !== undefined) return "the earlier run ended in an error";
    if (before.digest && now.digest && before.digest !== now.digest)
      return "the submission changed";
    return `the ${newSeed ? "seed, the " : ""}assignment or the grader changed`;
  };
  const ids = new Set(
    [newChecks, oldChecks, newOverrides, oldOverrides].flatMap((map) => [...map.keys()]),
  );
  const lines = [...ids].flatMap((id) => {
    const [was, is] = [oldOverrides.get(id), newOverrides.get(id)];
    const isCheck = oldChecks.has(id) || newChecks.has(id);
    const [from, to] = isCheck
      ? [markOf(oldChecks.get(id)), markOf(newChecks.get(id))]
      : [was?.points ?? "none", is?.points ?? "none"];
    return from === to
      ? []
      : [`    ${id}: ${from} → ${to} (${overrideChange(was, is) ?? cause()})`];
  });
  if (lines.length === 0) return [];
  const more = lines.length - CHECKS_SHOWN;
  return [
    `  ${nameOf(now)}: ${scoreInWords(before)} → ${scoreInWords(now)}`,
    ...lines.slice(0, CHECKS_SHOWN),
    ...(more > 0 ? [`    and ${counted(more, "more check")}`] : []),
  ];
}

/** Whose marks changed since the earlier run, and why. */
export function regradeLines(earlier: Result, result: Result): string[] {
  const before = byId(earlier.submissions);
  const changes = result.submissions
    .map((now) => {
      const old = before.get(now.id);
      return old ? changeLines(old, now, earlier.seed !== result.seed) : [];
    })
    .filter(({ length }) => length > 0);
  const list = (title: string, all: readonly SubmissionResult[]): string[] =>
    all.length > 0 ? [`${title}: ${listOf(all.map(nameOf))}.`] : [];
  return [
    changes.length > 0
      ? `Marks changed for ${counted(changes.length, "student")} since the last run:`
      : "No marks changed since the last run.",
    ...changes.flat(),
    ...list(
      "New since the last run",
      result.submissions.filter(({ id }) => !before.has(id)),
    ),
    ...list("Gone since the last run", goneFrom(earlier, result)),
  ];
}
