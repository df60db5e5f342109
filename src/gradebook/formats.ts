import { cellUnder, columnsNamed, keyOf, numberIn, type Sheet } from "./sheet";

export interface GradeColumn {
  /** Past the last header for a column that the import will create. */
  readonly index: number;
  readonly header: string;
  readonly title: string;
  readonly outOf?: number;
}

/** What a row tells of its student, besides the ids. An empty text means that it does not say. */
export interface RowDetails {
  readonly name: string;
  readonly section?: string;
  /** Present, even if empty, where the platform takes one upload for each group. */
  readonly group?: string;
  /** Times, as the platform writes them. */
  readonly submitted?: string;
  readonly due?: string;
  /** An account that the platform makes for previews. */
  readonly isTest?: boolean;
}

/** What one platform's export looks like, and what its import wants back. */
export interface GradebookFormat {
  readonly name: string;
  recognises(head: readonly string[]): boolean;
  /** The columns that identify a student, the one that its downloads use first. */
  idColumns(head: readonly string[]): number[];
  detailsOf(head: readonly string[], cells: readonly string[]): RowDetails;
  gradeColumns(sheet: Sheet): GradeColumn[];
  /** The import's columns. Other assignments are left out, since their grades may be old. */
  importColumns(head: readonly string[], grade: number): number[];
  /** The header that makes the import create a column, where it can. */
  newHeader?(title: string, outOf: number): string;
  /** The id in a cell, as a download has it. `place` counts among the id columns. */
  bareId?(cell: string, place: number): string;
  /** What the TA should know of a row before the import, each as the title of a list. */
  cautions?(head: readonly string[], cells: readonly string[], points: number): string[];
  /** What the TA should know of every import. */
  readonly advice?: string;
}

function hasAll(head: readonly string[], ...names: string[]): boolean {
  return columnsNamed(head, ...names).length === names.length;
}

function matching(
  head: readonly string[],
  pattern: RegExp,
  outOf: (header: string, index: number) => string | undefined,
): GradeColumn[] {
  return head.flatMap((header, index) => {
    const title = pattern.exec(header.normalize("NFKC"))?.[1].trim();
    return title ? [{ index, header, title, outOf: numberIn(outOf(header, index) ?? "") }] : [];
  });
}

export function isPointsPossible(cells: readonly string[]): boolean {
  return cells.some((cell) => keyOf(cell) === "pointspossible");
}

function detailsOf(head: readonly string[], cells: readonly string[]): RowDetails {
  const under = (...names: string[]): string => cellUnder(head, cells, ...names);
  const name = under("Student", "Full name") || `${under("First Name")} ${under("Last Name")}`;
  return { name: name.trim(), section: under("Section", "Sections") };
}

const CANVAS_IDS = ["ID", "SIS User ID", "SIS Login ID"];

/** Canvas can show the first and last names apart. */
function canvasNames(head: readonly string[]): string[] {
  return hasAll(head, "Student") ? ["Student"] : ["LastName", "FirstName"];
}

export const canvas: GradebookFormat = {
  name: "Canvas",
  recognises: (head) => hasAll(head, ...canvasNames(head), "ID", "Section"),
  idColumns: (head) => columnsNamed(head, ...CANVAS_IDS),
  detailsOf(head, cells) {
    const details = detailsOf(head, cells);
    // Its name is translated, but its login is always a hash.
    const looksLikeTest =
      ["teststudent", "studenttest"].includes(keyOf(details.name)) ||
      /^[\da-f]{40}$/.test(cellUnder(head, cells, "SIS Login ID"));
    return { ...details, isTest: looksLikeTest && !cellUnder(head, cells, "SIS User ID") };
  },
  gradeColumns({ head, rows }) {
    const possible = rows.find(({ cells }) => isPointsPossible(cells))?.cells;
    return matching(head, /^(.*)\(\d+\)$/s, (_, index) => possible?.[index]);
  },
  importColumns(head, grade) {
    // The import rejects one of the two SIS columns without the other.
    const ids = hasAll(head, ...CANVAS_IDS) ? CANVAS_IDS : ["ID"];
    return [...columnsNamed(head, ...canvasNames(head), ...ids, "Section"), grade];
  },
  newHeader: (title) => title,
};

export const END_OF_LINE = "End-of-Line Indicator";

export const brightspace: GradebookFormat = {
  name: "Brightspace",
  recognises: (head) =>
    hasAll(head, "OrgDefinedId") ||
    (hasAll(head, "Username") && head.some((header) => /points grade|end-of-line/i.test(header))),
  idColumns: (head) => columnsNamed(head, "OrgDefinedId", "Username", "Email"),
  detailsOf,
  gradeColumns: ({ head }) =>
    matching(
      head,
      /^(.*) Points Grade\s*(<.*>)?$/is,
      (header) => /MaxPoints:([\d.,]+)/i.exec(header)?.[1],
    ),
  importColumns: (head, grade) => [...columnsNamed(head, "OrgDefinedId", "Username"), grade],
  newHeader: (title, outOf) => `${title} Points Grade <Numeric MaxPoints:${outOf}>`,
  bareId: (cell) => cell.replace(/^#/, ""),
};

export const blackboard: GradebookFormat = {
  name: "Blackboard",
  recognises: (head) =>
    hasAll(head, "Username") &&
    (hasAll(head, "Last Name") || head.some((header) => /\|\s*\d+$/.test(header))),
  idColumns: (head) => columnsNamed(head, "Username", "Student ID"),
  detailsOf,
  gradeColumns: ({ head }) =>
    matching(
      head,
      /^(.*?)(\[[^[]*\])?\s*\|\s*\d+$/s,
      (header) => /\[Total Pts: ([\d.,]+)/i.exec(header)?.[1],
    )
      // Blackboard works these out itself.
      .filter(({ title }) => !["total", "weightedtotal", "overallgrade"].includes(keyOf(title))),
  importColumns: (head, grade) => [
    ...columnsNamed(head, "Last Name", "First Name", "Username", "Student ID"),
    grade,
  ],
};
