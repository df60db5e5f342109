import { keyOf, numberIn, type Sheet } from "./sheet";

export interface GradeColumn {
  /** Past the last header for a column that the import will create. */
  readonly index: number;
  readonly header: string;
  readonly title: string;
  readonly outOf?: number;
}

/** What one platform's export looks like, and what its import wants back. */
export interface GradebookFormat {
  readonly name: string;
  recognises(head: readonly string[]): boolean;
  /** The columns that identify a student, the one that its downloads use first. */
  idColumns(head: readonly string[]): number[];
  gradeColumns(sheet: Sheet): GradeColumn[];
  /** The import's columns. Other assignments are left out, since their grades may be old. */
  importColumns(head: readonly string[], grade: number): number[];
  /** The header that makes the import create a column, where it can. */
  newHeader?(title: string, outOf: number): string;
  /** The id in a cell, as a download has it. */
  bareId?(cell: string): string;
}

export function columnsNamed(head: readonly string[], ...names: string[]): number[] {
  const keys = head.map(keyOf);
  return names.map((name) => keys.indexOf(keyOf(name))).filter((index) => index >= 0);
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

const CANVAS_IDS = ["ID", "SIS User ID", "SIS Login ID"];

export const canvas: GradebookFormat = {
  name: "Canvas",
  recognises: (head) => hasAll(head, "Student", "ID", "Section"),
  idColumns: (head) => columnsNamed(head, ...CANVAS_IDS),
  gradeColumns({ head, rows }) {
    const possible = rows.find(({ cells }) => isPointsPossible(cells))?.cells;
    return matching(head, /^(.*)\(\d+\)$/s, (_, index) => possible?.[index]);
  },
  importColumns(head, grade) {
    // The import rejects one of the two SIS columns without the other.
    const ids = hasAll(head, ...CANVAS_IDS) ? CANVAS_IDS : ["ID"];
    return [...columnsNamed(head, "Student", ...ids, "Section"), grade];
  },
  newHeader: (title) => title,
};

/** Headers are translated, but "Last modified (grade)" still names the grade's column. */
function moodleGrade(head: readonly string[]): number | undefined {
  const named = head.flatMap(
    (header) => /\p{L}\s*\((\p{L}[^()]*)\)$/u.exec(header.normalize("NFKC"))?.[1] ?? [],
  );
  return columnsNamed(head, ...named.reverse()).at(0);
}

export const moodle: GradebookFormat = {
  name: "Moodle",
  recognises: (head) => moodleGrade(head) !== undefined,
  idColumns: (head) => [
    columnsNamed(head, "Identifier").at(0) ?? head.findIndex(Boolean),
    ...columnsNamed(head, "ID number", "Username", "Email address"),
  ],
  gradeColumns({ head, rows }) {
    const index = moodleGrade(head) ?? 0;
    const most = head.findIndex((header) => /maxim|máxim|bestwertung/i.test(header));
    const outOf = numberIn(rows[0]?.cells[most] ?? "");
    return [{ index, header: head[index], title: head[index], outOf }];
  },
  importColumns: (head) => head.flatMap((header, index) => (header ? [index] : [])),
  bareId: (cell) =>
    /^[^\d@]*[^\d@\w](\d+)$|^\p{L}+\/in(\d+)$/u.exec(cell)?.slice(1).join("") ?? cell,
};

export const END_OF_LINE = "End-of-Line Indicator";

export const brightspace: GradebookFormat = {
  name: "Brightspace",
  recognises: (head) =>
    hasAll(head, "OrgDefinedId") ||
    (hasAll(head, "Username") && head.some((header) => /points grade|end-of-line/i.test(header))),
  idColumns: (head) => columnsNamed(head, "OrgDefinedId", "Username", "Email"),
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

export const FORMATS: readonly GradebookFormat[] = [canvas, brightspace, blackboard, moodle];
