import { rounded } from "../grading/scoring";
import { quote } from "../wording";
import { errorAt, idIn, keyOf, numberIn, readSheet, type Sheet, type SheetRow } from "./sheet";

export const OVERRIDES = "overrides.csv";
export const OVERRIDES_HEAD = "student,check,points,comment\n";
export const EVERYONE = "*";
/** What a row may name in the place of a check. */
export const TOTAL = "total";
export const ADJUSTMENT = "adjustment";

export interface OverrideRow {
  readonly line: number;
  readonly student: string;
  readonly check: string;
  readonly points?: number;
  readonly comment?: string;
}

export interface OverridesFile {
  readonly file: string;
  readonly rows: readonly OverrideRow[];
}

/** The headers that each column may have, the likeliest first. */
const COLUMNS = {
  student: ["student", "studentid", "id", "submission", "username"],
  check: ["check", "checkid"],
  points: ["points", "score", "mark", "grade"],
  comment: ["comment", "comments", "feedback", "note", "reason"],
};
type Columns = Record<keyof typeof COLUMNS, number>;

function columnsIn(head: readonly string[]): Columns {
  const keys = head.map(keyOf);
  const at = (names: string[]): number =>
    names.map((name) => keys.indexOf(name)).find((index) => index >= 0) ?? -1;
  const { student, check, points, comment } = COLUMNS;
  return { student: at(student), check: at(check), points: at(points), comment: at(comment) };
}

function isHead(cells: readonly string[]): boolean {
  const { student, check, points } = columnsIn(cells);
  return Math.min(student, check, points) >= 0;
}

/** In a file that was typed, a comma may have split a comment, or a number. */
function commentIn(sheet: Sheet, { line, cells }: SheetRow, at: Columns): string {
  const extraCells = cells.slice(sheet.head.length).filter(Boolean);
  const [points = "", next = ""] = cells.slice(at.points);
  const mayBeSplit = extraCells.length > 0 || at.comment === at.points + 1;
  if (sheet.delimiter === "," && mayBeSplit && /^-?\d+,\d+$/.test(`${points},${next}`)) {
    throw errorAt(
      sheet,
      line,
      `if ${points},${next} is one number, write ${points}.${next}. If not, put words in the comment.`,
    );
  }
  if (extraCells.length > 0 && at.comment !== sheet.head.length - 1) {
    throw errorAt(
      sheet,
      line,
      `there are more cells than headers. Put quotes around a cell that holds ${quote(sheet.delimiter)}.`,
    );
  }
  return [cells[at.comment], ...extraCells].filter(Boolean).join(`${sheet.delimiter} `);
}

function rowOf(sheet: Sheet, row: SheetRow, at: Columns): OverrideRow[] {
  const { line, cells } = row;
  const [student, comment] = [idIn(sheet, row, at.student), commentIn(sheet, row, at)];
  const [check, written] = [cells[at.check] ?? "", cells[at.points] ?? ""];
  if (!written && !comment) return [];
  if (!student)
    throw errorAt(sheet, line, `there is no student. Give an id, or ${EVERYONE} for all.`);
  const points = numberIn(written);
  if (written && points === undefined) {
    throw errorAt(sheet, line, `the points are ${quote(written)}. Give a number, such as 1.5.`);
  }
  if (written && !check) {
    throw errorAt(sheet, line, `there is no check. Give a check's id, ${TOTAL} or ${ADJUSTMENT}.`);
  }
  if (points !== undefined && points < 0 && keyOf(check) !== ADJUSTMENT) {
    throw errorAt(
      sheet,
      line,
      `${check} cannot have ${written} points. Give the points earned, or take points off with the check "${ADJUSTMENT}".`,
    );
  }
  return [
    {
      line,
      student,
      check: check || TOTAL,
      ...(points !== undefined && { points: rounded(points) }),
      ...(comment && { comment }),
    },
  ];
}

export async function readOverrides(file: string): Promise<OverridesFile> {
  const sheet = await readSheet(file, isHead, "the columns student, check and points");
  const at = columnsIn(sheet.head);
  const aboveHeader = sheet.above.filter(({ cells }) => {
    const [student, check, points, comment] = [at.student, at.check, at.points, at.comment].map(
      (index) => cells[index] ?? "",
    );
    return student && check && (points ? numberIn(points) !== undefined : comment);
  });
  return { file, rows: [...aboveHeader, ...sheet.rows].flatMap((row) => rowOf(sheet, row, at)) };
}

/** Refuses more points than a check is worth, which is usually a typing mistake. */
export function checkMaximums(
  { file, rows }: OverridesFile,
  checks: readonly { id: string; points: number }[],
): void {
  const most = new Map(checks.map(({ id, points }) => [keyOf(id), points]));
  most.set(TOTAL, rounded(checks.reduce((sum, { points }) => sum + points, 0)));
  for (const { line, check, points = 0 } of rows) {
    const limit = most.get(keyOf(check)) ?? Infinity;
    if (points <= rounded(limit)) continue;
    throw errorAt(
      { file },
      line,
      `${check} is out of ${limit}, so it cannot have ${points} points. Give extra credit with the check "${ADJUSTMENT}".`,
    );
  }
}
