import type { SubmissionResult } from "../grading/result";
import { rounded } from "../grading/scoring";
import { nameOf } from "../reports/terminal";
import { counted } from "../wording";
import { labelOf, type Person } from "./directory";
import type { FinalMarks } from "./final-marks";
import { type Grade, importFile } from "./import-file";
import { isExcused, type Roster, type RosterRow } from "./roster";

export const GRADEBOOK = "gradebook.csv";

export interface Gradebook {
  readonly csv: string;
  readonly summary: readonly string[];
  readonly warnings: readonly string[];
}

export interface GradebookOptions {
  /** Convert the scores to what the column is out of. */
  readonly scale?: boolean;
  readonly feedbackOf: (result: SubmissionResult) => string;
}

/** A result, and one row of the roster that it may belong to. */
interface Claim {
  readonly person: Person;
  readonly result: SubmissionResult;
  readonly row?: RosterRow;
}

function claimsOf({ result: { submissions }, directory }: FinalMarks): Claim[] {
  const people = new Map(directory.people.map((person) => [person.id, person]));
  const claims = submissions.flatMap((result): Claim[] => {
    const person = people.get(result.id) as Person;
    const rows = person.match?.rows ?? [];
    return rows.length > 0 ? rows.map((row) => ({ person, result, row })) : [{ person, result }];
  });
  // A result that a TA gave to one student wins over the group's, and over one that is in doubt.
  const singledOut = new Set(claims.flatMap(({ person, row }) => (person.submission ? [] : [row])));
  return claims.filter(({ person, row }) => !person.submission || !singledOut.has(row));
}

function reasonToLeaveOut(
  { person, result, row }: Claim,
  roster: Roster,
  rivals: number,
): string | undefined {
  if (!row) return "Submitted, but not on the roster";
  if (!person.row && person.match?.by !== "group")
    return "Left out of the gradebook, as more than one row of the roster fits";
  if (rivals > 1) return "Left out of the gradebook, as they fit the same row of the roster";
  if (result.score === null || result.kept?.outdated)
    return "Left out of the gradebook, after an error of the grader";
  if (result.pending > 0) return "Left out of the gradebook until their pending points are settled";
  return isExcused(roster, row) ? "Left out of the gradebook, as excused" : undefined;
}

function scaleWarnings({ column }: Roster, maxScore: number, scale = false): string[] {
  if (column.outOf === undefined) {
    return scale
      ? [`The scores are not scaled: the roster does not say what "${column.header}" is out of.`]
      : [];
  }
  if (scale || column.outOf === maxScore) return [];
  return [
    `"${column.header}" is out of ${column.outOf}, but the scores are out of ${maxScore}. To convert them, add --scale.`,
  ];
}

/** The platform's import file. A student without a settled grade has no row: a blank would erase. */
export function gradebookOf(
  marks: FinalMarks,
  roster: Roster,
  { scale, feedbackOf }: GradebookOptions,
): Gradebook {
  const { platform, column, students, sheet } = roster;
  const claims = claimsOf(marks);
  const claimCounts = new Map<RosterRow | undefined, number>();
  for (const { row } of claims) claimCounts.set(row, (claimCounts.get(row) ?? 0) + 1);
  const lists = new Map<string, Set<string>>();
  const list = (title: string, who: string): unknown =>
    lists.set(title, (lists.get(title) ?? new Set<string>()).add(who));

  const grades = new Map<RosterRow, Grade>();
  for (const claim of claims) {
    const { person, result, row } = claim;
    const reason = reasonToLeaveOut(claim, roster, claimCounts.get(row) ?? 0);
    if (reason !== undefined || !row || result.score === null) {
      list(reason ?? "", nameOf(result));
      continue;
    }
    const { outOf = result.maxScore } = column;
    const points =
      scale && result.maxScore > 0
        ? rounded((result.score * outOf) / result.maxScore)
        : result.score;
    const who = person.row ? nameOf(result) : `${row.name} of ${nameOf(result)}`;
    if (points > outOf)
      list(`Over the column's ${outOf} points, which ${platform.name} may cap or skip`, who);
    for (const caution of platform.cautions?.(sheet.head, row.cells, points) ?? [])
      list(caution, who);
    if (person.match?.by === "name") {
      const own = nameOf({ ...result, rosterName: undefined });
      list(
        "Matched by name, not by id",
        `${own} as ${labelOf({ id: row.ids.find(Boolean) ?? "", row })}`,
      );
    }
    grades.set(row, { row, id: result.id, points, feedback: () => feedbackOf(result) });
  }
  const absent = marks.directory.hasCanvasGroups
    ? "The uploads have groups' names. These students have no row, and Canvas gives them their group's grade if it has one"
    : "On the roster, but did not submit";
  for (const person of marks.directory.people) {
    const { row } = person;
    if (row && !row.isTest && !claimCounts.has(row))
      list(
        isExcused(roster, row) ? "Left out of the gradebook, as excused" : absent,
        labelOf(person),
      );
  }

  return {
    csv: importFile(
      roster,
      students.flatMap((row) => grades.get(row) ?? []),
    ),
    summary: [
      `${GRADEBOOK} has ${counted(grades.size, "grade")} for ${platform.name}, in the column "${column.header}".`,
      ...(platform.advice ? [platform.advice] : []),
    ],
    warnings: [
      ...scaleWarnings(roster, marks.result.submissions.at(0)?.maxScore ?? 0, scale),
      ...[...lists].map(([title, who]) => `${title}: ${[...who].join("; ")}.`),
    ],
  };
}
