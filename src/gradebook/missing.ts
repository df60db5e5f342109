import type { SubmissionResult } from "../grading/result";
import { totalsOf } from "../grading/scoring";
import { groupBy } from "../order";
import { type Directory, labelOf, type Person } from "./directory";
import { isExcused } from "./roster";
import { numberIn } from "./sheet";

const NO_WORK = "No work was handed in.";

/** A result of 0, with the checks that `like` has. */
export function missingResult(id: string, like: SubmissionResult): SubmissionResult {
  const checks = like.checks.map(({ id, maxScore, hidden }) => ({
    id,
    status: "blocked" as const,
    score: 0,
    maxScore,
    message: NO_WORK,
    ...(hidden && { hidden }),
  }));
  // With a digest, an override is flagged if work arrives later.
  return { id, ...totalsOf(checks), notes: [], checks, digest: "missing", missing: true };
}

/** Why a 0 could be wrong, or could replace a real grade. */
function reasonAgainstZero(
  person: Person,
  directory: Directory,
  isMatched: boolean,
): string | undefined {
  const { roster, hasCanvasGroups } = directory;
  const { row } = person;
  const { group, submitted } = directory.factsOf(person);
  if (!isMatched) return "most submissions are not on the roster";
  if (hasCanvasGroups && group === undefined) {
    return "Canvas would give it to their whole group. Name each student's group with --students";
  }
  if (submitted || row?.submitted)
    return "they have a time of submission, but their work is not in the download";
  const hasGrade = roster && row && numberIn(row.cells[roster.column.index] ?? "");
  return hasGrade ? "the roster already has a grade for them" : undefined;
}

/** Those of `absent` who get 0 under `--missing zero`. */
export function zeroed(
  absent: readonly Person[],
  directory: Directory,
  warnings: string[],
): Person[] {
  const { roster, people } = directory;
  const uploaders = people.filter(({ submission }) => submission);
  const strangers = uploaders.filter(({ match }) => match?.rows.length === 0);
  const isMatched = strangers.length <= uploaders.length / 2;
  const owing = absent.filter(({ row }) => !(roster && row && isExcused(roster, row)));
  const byReason = groupBy(
    owing,
    (person) => reasonAgainstZero(person, directory, isMatched) ?? "",
  );
  for (const [reason, some] of byReason) {
    const title = reason ? `Not given 0, because ${reason}` : "Given 0, as they did not submit";
    const label = (person: Person): string =>
      labelOf(person) +
      (directory.factsOf(person).due || person.row?.due ? ", who has an extension" : "");
    warnings.push(`${title}: ${some.map(label).join("; ")}.`);
  }
  return byReason.get("") ?? [];
}
