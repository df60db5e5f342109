import { UsageError } from "../usage-error";
import { listOf } from "../wording";
import {
  blackboard,
  brightspace,
  canvas,
  type GradebookFormat,
  type GradeColumn,
  isPointsPossible,
  type RowDetails,
} from "./formats";
import { moodle } from "./moodle-worksheet";
import { idIn, keyOf, readSheet, refuseExtraCells, type Sheet } from "./sheet";

const FORMATS: readonly GradebookFormat[] = [canvas, brightspace, blackboard, moodle];

export interface RosterRow extends RowDetails {
  readonly cells: readonly string[];
  /** One for each of the platform's id columns. */
  readonly ids: readonly string[];
}

/** A platform's export of its gradebook, and the column to fill in. */
export interface Roster {
  readonly sheet: Sheet;
  readonly platform: GradebookFormat;
  readonly column: GradeColumn;
  readonly students: readonly RosterRow[];
}

export interface RosterOptions {
  readonly assignment: string;
  readonly maxScore: number;
  /** A grade column's header, title or number in the platform. */
  readonly column?: string;
}

const WANTED =
  "the columns of a Canvas, Moodle, Blackboard or Brightspace export. Export the gradebook (in Moodle, the grading worksheet) as CSV and keep its headers";

function named(columns: readonly GradeColumn[], name: string): GradeColumn[] {
  const tests: ((column: GradeColumn) => boolean)[] = [
    ({ header }) => keyOf(header) === keyOf(name),
    ({ title }) => keyOf(title) === keyOf(name),
    ({ header }) => /(\d+)\)?$/.exec(header)?.[1] === name,
  ];
  return tests.map((test) => columns.filter(test)).find(({ length }) => length > 0) ?? [];
}

/** The columns that may be this assignment's. Unless there is exactly one, the TA must choose. */
function likelyColumns(
  columns: readonly GradeColumn[],
  students: readonly RosterRow[],
  assignment: string,
): GradeColumn[] {
  const word = keyOf(/\p{L}{4,}/u.exec(assignment)?.[0].replace(/s$/, "") ?? assignment);
  const isEmpty = ({ index }: GradeColumn): boolean =>
    students.every(({ cells }) => !/^[\d.,]+$/.test(cells[index] ?? ""));
  if (columns.length === 1 && isEmpty(columns[0])) return [...columns];
  const exact = named(columns, assignment);
  return exact.length > 0 ? exact : columns.filter(({ title }) => keyOf(title).includes(word));
}

function columnOf(
  sheet: Sheet,
  platform: GradebookFormat,
  students: readonly RosterRow[],
  options: RosterOptions,
): GradeColumn {
  const columns = platform.gradeColumns(sheet);
  if (platform === moodle) return columns[0];
  const { column, assignment, maxScore } = options;
  const title = column ?? assignment;
  if (columns.length === 0 && platform.newHeader) {
    return {
      index: sheet.head.length,
      header: platform.newHeader(title, maxScore),
      title,
      outOf: maxScore,
    };
  }
  if (columns.length === 0) {
    throw new UsageError(
      `${sheet.file} has no grade column. Create one in ${platform.name} and export again.`,
    );
  }
  const found =
    column === undefined ? likelyColumns(columns, students, assignment) : named(columns, column);
  if (found.length === 1) return found[0];
  const choices = listOf(
    columns.map(({ header }) => `"${header}"`),
    "or",
  );
  const doubt =
    column === undefined
      ? `does not show which column is for ${assignment}`
      : `has no one column "${column}"`;
  throw new UsageError(`${sheet.file} ${doubt}. Name it with --column: ${choices}.`);
}

export function isExcused({ column }: Roster, { cells }: RosterRow): boolean {
  return /^(ex|excused|exempt)$/i.test(cells[column.index] ?? "");
}

export async function readRoster(file: string, options: RosterOptions): Promise<Roster> {
  const sheet = await readSheet(
    file,
    (cells) => FORMATS.some((each) => each.recognises(cells)),
    WANTED,
  );
  const platform = FORMATS.find((each) => each.recognises(sheet.head));
  if (!platform) throw new UsageError(`${file} is empty.`);
  const idColumns = platform.idColumns(sheet.head);
  const students = sheet.rows.flatMap((row): RosterRow[] => {
    refuseExtraCells(sheet, row);
    const ids = idColumns
      .map((index) => idIn(sheet, row, index))
      .map((id, place) => platform.bareId?.(id, place) ?? id);
    const isStudent =
      ids.some((id) => !["", "total"].includes(keyOf(id))) && !isPointsPossible(row.cells);
    return isStudent
      ? [{ cells: row.cells, ids, ...platform.detailsOf(sheet.head, row.cells) }]
      : [];
  });
  if (students.length === 0) throw new UsageError(`${file} lists no students.`);
  return { sheet, platform, students, column: columnOf(sheet, platform, students, options) };
}
