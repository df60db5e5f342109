import { classNotes } from "../grading/class-notes";
import type { CheckResult, Override, Result, SubmissionResult } from "../grading/result";
import { overridesOf } from "../grading/scoring";
import { by, groupBy } from "../order";
import { nameOf, scoreInWords } from "../reports/terminal";
import { counted, someOf } from "../wording";

const CHECKS_SHOWN = 8;
const STUDENTS_SHOWN = 10;

function byId<T extends { id: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}

function errorOf({ checks }: SubmissionResult): string | undefined {
  const check = checks.find(({ status }) => status === "error");
  return check && (check.message ?? "The grader failed.");
}

/** Puts the earlier result wherever this run has only an error. Both have the grader's own marks. */
export function keepGoodResults(result: Result, earlier: Result | undefined): Result {
  const before = byId(earlier?.submissions ?? []);
  const submissions = result.submissions.map((now): SubmissionResult => {
    const [error, good] = [errorOf(now), before.get(now.id)];
    if (error === undefined || !good || errorOf(good) !== undefined) return now;
    const outdated =
      now.digest === undefined || now.digest !== good.digest || now.maxScore !== good.maxScore;
    return { ...good, kept: { error, ...(outdated && { outdated }) } };
  });
  return { ...result, submissions };
}

export function keptWarnings({ submissions }: Result): string[] {
  const withError = submissions.filter(({ kept }) => kept);
  return [...groupBy(withError, ({ kept }) => JSON.stringify(kept)).values()].map((same) => {
    const [{ kept }] = same;
    const ids = someOf(
      same.map(({ id }) => id),
      STUDENTS_SHOWN,
    );
    const outdated = kept?.outdated ? ", though the work or its points may have changed since" : "";
    return `The earlier result of ${ids} is kept${outdated}. This run ended in an error: ${kept?.error}`;
  });
}

/** The earlier class, with these results in the place of its own. Both have the grader's marks. */
export function updated(earlier: Result, result: Result): Result {
  const submissions = byId(earlier.submissions);
  for (const now of result.submissions) {
    const { name, origin } = submissions.get(now.id) ?? {};
    // Work that came by email has no platform's name on it, and the earlier time is not its time.
    const known = !now.origin && {
      ...(name && { name }),
      ...(origin && { origin: { ...origin, submitted: undefined } }),
    };
    submissions.set(now.id, { ...now, ...known });
  }
  const all = [...submissions.values()].sort(by(({ id }) => id));
  const onIntake = ({ notes = [], submissions: own }: Result): string[] => {
    const onClass = classNotes(own);
    return notes.filter((note) => !onClass.includes(note));
  };
  const notes = [...new Set([...onIntake(earlier), ...onIntake(result), ...classNotes(all)])];
  return { ...result, ...(notes.length > 0 && { notes }), submissions: all };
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
  if (now?.undecided) return `not settled: ${now.undecided}`;
  if (before?.points === now?.points) return undefined;
  if (now?.points === undefined) return "override removed";
  const comment = now.comment ? `: ${now.comment}` : "";
  return `override ${before?.points === undefined ? "added" : "changed"}${comment}`;
}

/** A student's own named adjustment may have the name of one for everyone. */
function overridesByCheck(result: SubmissionResult): Map<string, Override> {
  const all = new Map<string, Override>();
  for (const [check, override] of overridesOf(result)) {
    const points = all.get(check)?.points;
    all.set(
      check,
      points === undefined ? override : { ...override, points: points + (override.points ?? 0) },
    );
  }
  return all;
}

function changeLines(before: SubmissionResult, now: SubmissionResult, newSeed: boolean): string[] {
  const [oldChecks, newChecks] = [byId(before.checks), byId(now.checks)];
  const [oldOverrides, newOverrides] = [before, now].map(overridesByCheck);
  const cause = (): string => {
    if (errorOf(before) !== undefined) return "the earlier run ended in an error";
    if (before.digest && now.digest && before.digest !== now.digest)
      return "the submission changed";
    return `the ${newSeed ? "seed, the " : ""}assignment or the grader changed`;
  };
  const ids = new Set(
    [newChecks, oldChecks, newOverrides, oldOverrides].flatMap((map) => [...map.keys()]),
  );
  const ofChecks = [...ids].flatMap((id) => {
    const [was, is] = [oldOverrides.get(id), newOverrides.get(id)];
    const isCheck = oldChecks.has(id) || newChecks.has(id);
    const [from, to] = isCheck
      ? [markOf(oldChecks.get(id)), markOf(newChecks.get(id))]
      : [was?.points ?? "none", is?.points ?? "none"];
    return from === to
      ? []
      : [`    ${id}: ${from} → ${to} (${overrideChange(was, is) ?? cause()})`];
  });
  const lines = before.missing && !now.missing ? ["    work was handed in"] : ofChecks;
  const [wasLate, isLate] = [before, now].map(({ lateness }) => -(lateness?.points ?? 0));
  if (wasLate !== isLate) {
    const why = now.lateness ? `${counted(now.lateness.days, "day")} late` : "no time or no policy";
    lines.push(`    late: ${wasLate} → ${isLate} (${why})`);
  }
  if (lines.length === 0) return [];
  const more = lines.length - CHECKS_SHOWN;
  return [
    `  ${nameOf(now)}: ${scoreInWords(before)} → ${scoreInWords(now)}`,
    ...lines.slice(0, CHECKS_SHOWN),
    ...(more > 0 ? [`    and ${counted(more, "more check")}`] : []),
  ];
}

/** Whose marks changed since the earlier run, and why. */
export function regradeLines(earlier: Result, result: Result, verbose = false): string[] {
  const most = verbose ? Infinity : STUDENTS_SHOWN;
  const before = byId(earlier.submissions);
  const changes = result.submissions
    .map((now) => {
      const old = before.get(now.id);
      return old ? changeLines(old, now, earlier.seed !== result.seed) : [];
    })
    .filter(({ length }) => length > 0);
  const list = (title: string, all: readonly SubmissionResult[]): string[] =>
    all.length > 0 ? [`${title}: ${someOf(all.map(nameOf), most)}.`] : [];
  return [
    changes.length > 0
      ? `Marks changed for ${counted(changes.length, "student")} since the last run:`
      : "No marks changed since the last run.",
    ...changes.slice(0, most).flat(),
    ...(changes.length > most
      ? [`  and ${changes.length - most} more, which --verbose lists`]
      : []),
    ...list(
      "New since the last run",
      result.submissions.filter(({ id }) => !before.has(id)),
    ),
    ...list("Gone since the last run", goneFrom(earlier, result)),
  ];
}

/** Results that are joined may have had overrides of their own. */
export function droppedOverrides(given: Result, final: Result): string[] {
  const finals = byId(final.submissions);
  return given.submissions.flatMap((submission) => {
    const now = overridesByCheck(finals.get(submission.id) ?? submission);
    return [...overridesByCheck(submission)]
      .filter(([id, { points }]) => !now.has(id) || now.get(id)?.points !== points)
      .map(
        ([id]) =>
          `${submission.id} came with an override of ${id} that is not in the overrides file, so it no longer counts.`,
      );
  });
}

/**
 * Remembers the work that each update replaces. An older download still has that work, and grading
 * it again undoes the update.
 */
export function replacedWork(
  known: Readonly<Record<string, string>>,
  earlier: Result | undefined,
  result: Result,
  isUpdate = false,
): { replaced: Record<string, string>; warnings: string[] } {
  const before = byId(earlier?.submissions ?? []);
  const replaced = new Map(Object.entries(known));
  const undone: string[] = [];
  for (const { id, digest } of result.submissions) {
    const old = before.get(id)?.digest;
    if (digest !== undefined && replaced.get(id) === digest) {
      replaced.delete(id);
      if (!isUpdate) undone.push(id);
    } else if (isUpdate && old && old !== digest && !replaced.has(id)) replaced.set(id, old);
  }
  const warning = `This download is older than the last --update, which is undone for ${someOf(undone, STUDENTS_SHOWN)}. Download the class again, or repeat the update.`;
  return { replaced: Object.fromEntries(replaced), warnings: undone.length > 0 ? [warning] : [] };
}
