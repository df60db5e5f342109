import path from "node:path";
import { rounded } from "../grading/scoring";
import { quote } from "../wording";
import {
  columnsNamed,
  errorAt,
  idIn,
  keyOf,
  numberIn,
  readSheet,
  refuseExtraCells,
  type Sheet,
  type SheetRow,
} from "./sheet";

export const OVERRIDES = "overrides.csv";
export const OVERRIDES_HEAD = "student,check,points,comment\n";
export const EVERYONE = "*";
/** What a row may name in the place of a check. */
export const TOTAL = "total";
export const ADJUSTMENT = "adjustment";

const AT_LEAST = /^(at[\s-]*least|>=|≥)\s*/i;

/** One decision of a TA's. */
export interface OverrideRow {
  readonly file: string;
  readonly line: number;
  readonly student: string;
  readonly check: string;
  readonly points?: number;
  /** The points raise a mark, and never lower one. */
  readonly atLeast?: true;
  readonly comment?: string;
  readonly marker?: string;
  /** Set on a row that stands for the entries of markers' files. */
  readonly marked?: { readonly stale: boolean; readonly undecided?: string };
}

/** The headers that each column may have, the likeliest first. */
const COLUMNS = {
  student: ["student", "studentid", "id", "submission", "username"],
  check: ["check", "checkid"],
  points: ["points", "score", "mark", "grade"],
  comment: ["comment", "comments", "feedback", "note", "reason"],
  marker: ["marker", "markedby", "by", "ta", "grader"],
};
type Columns = Record<keyof typeof COLUMNS, number>;

function columnsIn(head: readonly string[]): Columns {
  const places = Object.entries(COLUMNS).map(([column, names]) => [
    column,
    columnsNamed(head, ...names).at(0) ?? -1,
  ]);
  return Object.fromEntries(places) as Columns;
}

/** The NAME of a check that is written `adjustment/NAME`. */
export function adjustmentName(check: string): string | undefined {
  return /^adjustment\s*\/\s*(.+)$/is.exec(check)?.[1];
}

export function isAdjustment(check: string): boolean {
  return keyOf(check) === ADJUSTMENT || adjustmentName(check) !== undefined;
}

/** "overrides.csv, line 3" */
export function placeOfRow({ file, line }: OverrideRow): string {
  return `${file}, line ${line}`;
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
  if (
    sheet.delimiter === "," &&
    mayBeSplit &&
    /^-?\d+,\d+$/.test(`${points.replace(AT_LEAST, "")},${next}`)
  ) {
    throw errorAt(
      sheet,
      line,
      `if ${points},${next} is one number, write ${points}.${next}. If not, put words in the comment.`,
    );
  }
  if (at.comment !== sheet.head.length - 1) refuseExtraCells(sheet, { line, cells });
  return [cells[at.comment], ...extraCells].filter(Boolean).join(`${sheet.delimiter} `);
}

function rowOf(sheet: Sheet, row: SheetRow, at: Columns): OverrideRow[] {
  const { line, cells } = row;
  const [student, comment] = [idIn(sheet, row, at.student), commentIn(sheet, row, at)];
  const [check, written] = [cells[at.check] ?? "", cells[at.points] ?? ""];
  if (!written && !comment) return [];
  if (!student)
    throw errorAt(sheet, line, `there is no student. Give an id, or ${EVERYONE} for all.`);
  const points = numberIn(written.replace(AT_LEAST, ""));
  const atLeast = AT_LEAST.test(written);
  if (written && points === undefined) {
    throw errorAt(sheet, line, `the points are ${quote(written)}. Give a number, such as 1.5.`);
  }
  if (written && !check) {
    throw errorAt(sheet, line, `there is no check. Give a check's id, ${TOTAL} or ${ADJUSTMENT}.`);
  }
  if (atLeast && isAdjustment(check)) {
    throw errorAt(
      sheet,
      line,
      `"at least" is for a check or the ${TOTAL}. Give an adjustment as a number.`,
    );
  }
  if (points !== undefined && points < 0 && !isAdjustment(check)) {
    throw errorAt(
      sheet,
      line,
      `${check} cannot have ${written} points. Give the points earned, or take points off with the check "${ADJUSTMENT}".`,
    );
  }
  // Where each TA keeps a file, its name says whose it is.
  const { base, name } = path.parse(sheet.file);
  const marker = cells[at.marker] || (base !== OVERRIDES && name);
  return [
    {
      file: sheet.file,
      line,
      student,
      check: check || TOTAL,
      ...(points !== undefined && { points: rounded(points) }),
      ...(atLeast && { atLeast }),
      ...(comment && { comment }),
      ...(marker && { marker }),
    },
  ];
}

/** `bytes` is the content, for a version of the file that is not the one on the disk. */
export async function readOverrides(file: string, bytes?: Buffer): Promise<OverrideRow[]> {
  const sheet = await readSheet(file, isHead, "the columns student, check and points", bytes);
  const at = columnsIn(sheet.head);
  const aboveHeader = sheet.above.filter(({ cells }) => {
    const [student, check, points, comment] = [at.student, at.check, at.points, at.comment].map(
      (index) => cells[index] ?? "",
    );
    return (
      student && check && (points ? numberIn(points.replace(AT_LEAST, "")) !== undefined : comment)
    );
  });
  return [...aboveHeader, ...sheet.rows].flatMap((row) => rowOf(sheet, row, at));
}

/** Refuses more points than a check is worth, which is usually a typing mistake. */
export function checkMaximums(
  rows: readonly OverrideRow[],
  checks: readonly { id: string; points: number }[],
): void {
  const most = new Map(checks.map(({ id, points }) => [keyOf(id), points]));
  most.set(TOTAL, rounded(checks.reduce((sum, { points }) => sum + points, 0)));
  for (const { file, line, check, points = 0 } of rows) {
    const limit = most.get(keyOf(check)) ?? Infinity;
    if (points <= rounded(limit)) continue;
    throw errorAt(
      { file },
      line,
      `${check} is out of ${limit}, so it cannot have ${points} points. Give extra credit with the check "${ADJUSTMENT}".`,
    );
  }
}
