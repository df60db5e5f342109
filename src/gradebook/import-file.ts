import { stringify } from "csv-stringify/sync";
import { visibleText } from "../reports/plain-text";
import { blackboard, brightspace, canvas, END_OF_LINE } from "./formats";
import { moodle } from "./moodle-worksheet";
import type { Roster, RosterRow } from "./roster";
import { numberIn } from "./sheet";

export interface Grade {
  readonly row: RosterRow;
  /** The student's id in the results. */
  readonly id: string;
  readonly points: number;
  /** Asked for only where the import file is the one way to return feedback. */
  readonly feedback: () => string;
}

/** Numbers and Moodle's "-" are left as they are, because the import reads them. */
function escapeFormula(cell: string): string {
  const isFormula =
    /^[=+\-@＝＋－＠\t\n]/.test(cell) && cell !== "-" && numberIn(cell) === undefined;
  return `${isFormula ? "'" : ""}${visibleText(cell)}`;
}

/** Blackboard's "smart text" keeps line breaks, but takes tags for HTML. */
function smartText(text: string): string {
  return escapeFormula(
    text.trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
  );
}

function cellsOf({ sheet, platform, column }: Roster, { row, id, points }: Grade): string[] {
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

/** The CSV that the roster's platform imports. */
export function importFile(roster: Roster, grades: readonly Grade[]): string {
  const { sheet, platform, column } = roster;
  const head = platform
    .importColumns(sheet.head, column.index)
    .map((index) => escapeFormula(sheet.head[index] ?? column.header));
  const rows = grades.map((grade) => cellsOf(roster, grade));
  let table = [head, ...rows];
  if (platform === canvas && column.outOf !== undefined) {
    const blanks = head.slice(2).map(() => "");
    table = [head, ["Points Possible", ...blanks, String(column.outOf)], ...rows];
  } else if (platform === brightspace) {
    table = [[...head, END_OF_LINE], ...rows.map((row) => [...row, "#"])];
  } else if (platform === blackboard) {
    table = [
      [...head, "Feedback to Learner", "Feedback Format"],
      ...rows.map((row, at) => [...row, smartText(grades[at].feedback()), "SMART_TEXT"]),
    ];
  }
  const quoted = platform === blackboard;
  return stringify(table, { quoted, quoted_empty: quoted || undefined, quoted_match: /^'/ });
}
