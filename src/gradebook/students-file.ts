import { dateOrderOf, type DateOrder, readTime, type WrittenTime } from "../time";
import { quote } from "../wording";
import { looseId } from "./lookup";
import {
  cellUnder,
  columnsNamed,
  errorAt,
  idIn,
  keyOf,
  readSheet,
  refuseExtraCells,
  type Sheet,
  type SheetRow,
} from "./sheet";

/** What the course staff know of a student and the platform does not tell. */
export interface StudentFacts {
  readonly section?: string;
  readonly group?: string;
  readonly submitted?: WrittenTime;
  /** An extension. */
  readonly due?: WrittenTime;
  /** The class to grade as the free species. */
  readonly free?: string;
}

export interface StudentsFile {
  readonly file: string;
  readonly rows: readonly { line: number; student: string; facts: StudentFacts }[];
  readonly warnings: readonly string[];
}

/** The headers that each column may have, the likeliest first. */
const COLUMNS = {
  student: ["student", "studentid", "id", "username", "login", "email"],
  section: ["section", "lab"],
  group: ["group", "team"],
  submitted: ["submitted", "submittedat", "submissiontime"],
  due: ["due", "duedate", "extension"],
  free: ["free", "freespecies"],
};
type Column = keyof typeof COLUMNS;

const BLANK = /^(|[-–—]|n\/?a|none)$/i;
/** A line of dashes or a row of totals names no student. */
const NOBODY = ["", "total"];
const WANTED = "the column student, and any of section, group, submitted, due and free";

function isHead(cells: readonly string[]): boolean {
  const { student, ...others } = COLUMNS;
  return (
    columnsNamed(cells, ...student).length > 0 &&
    (cells.filter(Boolean).length === 1 ||
      columnsNamed(cells, ...Object.values(others).flat()).length > 0)
  );
}

function textIn({ head }: Sheet, { cells }: SheetRow, column: Column): string | undefined {
  const text = cellUnder(head, cells, ...COLUMNS[column]);
  return BLANK.test(text) ? undefined : text;
}

/** One spreadsheet writes all its dates alike, so 10/13/2026 shows how to read 10/06/2026. */
function orderIn(sheet: Sheet, rows: readonly SheetRow[]): DateOrder | undefined {
  const dates = rows.flatMap((row) => [textIn(sheet, row, "submitted"), textIn(sheet, row, "due")]);
  const orders = new Set(dates.flatMap((date) => dateOrderOf(date ?? "") ?? []));
  return orders.size === 1 ? [...orders][0] : undefined;
}

function factsOf(sheet: Sheet, row: SheetRow, order: DateOrder | undefined): StudentFacts {
  const timeIn = (column: Column): WrittenTime | undefined => {
    const text = textIn(sheet, row, column);
    const time = text === undefined ? undefined : readTime(text, order);
    if (typeof time !== "string") return time;
    const advice = "Write it as 2026-10-05 21:00, or with a zone as 2026-10-05 21:00 -07:00.";
    throw errorAt(sheet, row.line, `${column} ${quote(text ?? "")} ${time}. ${advice}`);
  };
  const facts = {
    section: textIn(sheet, row, "section"),
    group: textIn(sheet, row, "group"),
    submitted: timeIn("submitted"),
    due: timeIn("due"),
    free: textIn(sheet, row, "free")?.replace(/\.(java|[jt]s)$/i, ""),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
}

/** Gives "pair 1" and "Pair  1." the spelling that comes first, so that they are one group or section. */
function firstSpellings(): (facts: StudentFacts) => StudentFacts {
  const seen = new Map<string, string>();
  const spell = (text: string): string => {
    const key = looseId(text.normalize("NFKC").replace(/\s+|\.$/g, ""));
    if (!seen.has(key)) seen.set(key, text);
    return seen.get(key) ?? text;
  };
  return ({ section, group, ...others }) => ({
    ...(section && { section: spell(section) }),
    ...(group && { group: spell(group) }),
    ...others,
  });
}

export async function readStudents(file: string): Promise<StudentsFile> {
  const sheet = await readSheet(file, isHead, WANTED);
  const [studentColumn] = columnsNamed(sheet.head, ...COLUMNS.student);
  // A title fills one cell. A row that a sort has put before the header fills more.
  const all = [
    ...sheet.above.filter(({ cells }) => cells.filter(Boolean).length > 1),
    ...sheet.rows,
  ];
  const order = orderIn(sheet, all);
  const spell = firstSpellings();
  const rows = all.flatMap((row) => {
    refuseExtraCells(sheet, row);
    const [student, facts] = [idIn(sheet, row, studentColumn), factsOf(sheet, row, order)];
    if (Object.keys(facts).length === 0 && NOBODY.includes(keyOf(student))) return [];
    if (student) return [{ line: row.line, student, facts: spell(facts) }];
    throw errorAt(sheet, row.line, "there is no student. Give an id or a name.");
  });
  const used = Object.values(COLUMNS).map((names) => columnsNamed(sheet.head, ...names)[0]);
  const unused = sheet.head.filter(
    (header, at) => header && !used.includes(at) && !/name/i.test(header),
  );
  const warnings = unused.map((header) => `${file}: the column ${quote(header)} is not used.`);
  return { file, rows, warnings };
}
