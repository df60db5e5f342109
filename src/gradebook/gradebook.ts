import { stringify } from "csv-stringify/sync";
import type { Result, SubmissionResult } from "../grading/result";
import { rounded } from "../grading/scoring";
import { visibleText } from "../reports/plain-text";
import { nameOf } from "../reports/terminal";
import { counted } from "../wording";
import { type Match, matchesOf } from "./matching";
import { blackboard, brightspace, canvas, END_OF_LINE, moodle } from "./formats";
import type { RosterRow, Roster } from "./roster";
import { numberIn } from "./sheet";

export const GRADEBOOK = "gradebook.csv";

export interface Gradebook {
  readonly csv: string;
  readonly summary: string;
  readonly warnings: readonly string[];
}

/** Numbers and Moodle's "-" are left as they are, because the import reads them. */
function escapeFormula(cell: string): string {
  const isFormula =
    /^[=+\-@＝＋－＠\t\n]/.test(cell) && cell !== "-" && numberIn(cell) === undefined;
  return `${isFormula ? "'" : ""}${visibleText(cell)}`;
}

function reasonToLeaveOut(
  { result, rows }: Match,
  { column }: Roster,
  matchCounts: ReadonlyMap<RosterRow, number>,
): string | undefined {
  if (rows.length === 0) return "Submitted, but not on the roster";
  if (rows.length > 1) return "Left out of the gradebook, as more than one row of the roster fits";
  if (matchCounts.get(rows[0]) !== 1)
    return "Left out of the gradebook, as they fit the same row of the roster";
  if (result.score === null || result.kept?.outdated)
    return "Left out of the gradebook, after an error of the grader";
  if (result.pending > 0) return "Left out of the gradebook until their pending points are settled";
  if (/^(ex|excused|exempt)$/i.test(rows[0].cells[column.index] ?? ""))
    return "Left out of the gradebook, as excused";
  return undefined;
}

function importRow(
  { sheet, platform, column }: Roster,
  row: RosterRow,
  { id }: SubmissionResult,
  points: number,
): string[] {
  const idColumns = platform === moodle ? [] : platform.idColumns(sheet.head);
  return platform.importColumns(sheet.head, column.index).map((index) => {
    if (index === column.index) return String(points);
    const own = row.ids[idColumns.indexOf(index)] as string | undefined;
    if (own === undefined) return escapeFormula(row.cells[index] ?? "");
    // The download still has the leading zeros that a spreadsheet took from the roster.
    const whole = /^0+\d+$/.test(id) && id.replace(/^0+/, "") === own ? id : own;
    return `${row.cells[index]?.startsWith("#") ? "#" : ""}${escapeFormula(whole)}`;
  });
}

function csvOf({ sheet, platform, column }: Roster, rows: string[][]): string {
  const head = platform
    .importColumns(sheet.head, column.index)
    .map((index) => escapeFormula(sheet.head[index] ?? column.header));
  let table = [head, ...rows];
  if (platform === canvas && column.outOf !== undefined) {
    const blanks = head.slice(2).map(() => "");
    table = [head, ["Points Possible", ...blanks, String(column.outOf)], ...rows];
  } else if (platform === brightspace) {
    table = [[...head, END_OF_LINE], ...rows.map((row) => [...row, "#"])];
  }
  const quoted = platform === blackboard;
  return stringify(table, { quoted, quoted_empty: quoted || undefined, quoted_match: /^'/ });
}

/** The platform's import file. A student without a settled grade has no row: a blank would erase. */
export function gradebookOf({ submissions }: Result, roster: Roster, scale = false): Gradebook {
  const { platform, column, students } = roster;
  const matches = matchesOf(submissions, roster);
  const matchCounts = new Map<RosterRow, number>();
  for (const row of matches.flatMap(({ rows }) => rows))
    matchCounts.set(row, (matchCounts.get(row) ?? 0) + 1);
  const lists = new Map<string, string[]>();
  const list = (title: string, who: string): void => {
    if (!lists.get(title)?.push(who)) lists.set(title, [who]);
  };
  const label = ({ ids, name }: RosterRow): string => `${ids.find(Boolean)}${name && ` (${name})`}`;

  const filled = new Map<RosterRow, string[]>();
  for (const match of matches) {
    const { result, rows, byName } = match;
    const reason = reasonToLeaveOut(match, roster, matchCounts);
    if (reason !== undefined || result.score === null) {
      list(reason ?? "", nameOf(result));
      continue;
    }
    const { outOf = result.maxScore } = column;
    const points =
      scale && result.maxScore > 0
        ? rounded((result.score * outOf) / result.maxScore)
        : result.score;
    if (points > outOf)
      list(
        `Over the column's ${outOf} points, which ${platform.name} may cap or skip`,
        nameOf(result),
      );
    if (byName) list("Matched by name, not by id", `${nameOf(result)} as ${label(rows[0])}`);
    filled.set(rows[0], importRow(roster, rows[0], result, points));
  }
  for (const row of students)
    if (!matchCounts.has(row)) list("On the roster, but did not submit", label(row));

  const warnings = [...lists].map(([title, who]) => `${title}: ${who.join("; ")}.`);
  const maxScore = submissions.at(0)?.maxScore ?? 0;
  if (scale && column.outOf === undefined) {
    warnings.unshift(
      `The scores are not scaled: the roster does not say what "${column.header}" is out of.`,
    );
  } else if (!scale && column.outOf !== undefined && column.outOf !== maxScore) {
    warnings.unshift(
      `"${column.header}" is out of ${column.outOf}, but the scores are out of ${maxScore}. To convert them, add --scale.`,
    );
  }
  const rows = students.flatMap((row) => (filled.has(row) ? [filled.get(row) ?? []] : []));
  return {
    csv: csvOf(roster, rows),
    summary: `${GRADEBOOK} has ${counted(rows.length, "grade")} for ${platform.name}, in the column "${column.header}".`,
    warnings,
  };
}
