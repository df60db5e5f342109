import type { Row } from "../grading/result";
import { counted } from "../wording";

/* A counterexample as it is shown, in text and on a page. */

export interface ShownRow {
  readonly cells: readonly string[];
  readonly wrong?: boolean;
}

const MOST_FIELDS = 4;
const LEAST_FOLDED = 3;

/** The fields that change come first, since they tell most. */
function fieldsToShow(rows: readonly Row[]): string[] {
  const traced = rows.map(({ fields }) => fields).filter((fields) => fields !== undefined);
  const changes = (name: string): boolean => traced.some((one) => one[name] !== traced[0][name]);
  const names = [...new Set(traced.flatMap((fields) => Object.keys(fields)))];
  const kept = names
    .toSorted((a, b) => Number(changes(b)) - Number(changes(a)))
    .slice(0, MOST_FIELDS);
  return names.filter((name) => kept.includes(name));
}

/** The number of rows that a stored row such as "… 14 more" stands for, or else 0. */
function rowsLeftOutBy({ cells }: Row): number {
  return Number(/^… ([\d,]+) more$/.exec(Object.values(cells)[0])?.[1].replaceAll(",", "") ?? 0);
}

/** Rows are alike when they differ only in the number of the move, and in the critter's fields. */
function likenessOf({ cells, line, wrong }: Row): string {
  const [first = "", ...rest] = Object.values(cells);
  return JSON.stringify([first.replace(/^(move )?[\d,]+$/, ""), rest, line, wrong]);
}

/** Each run of like rows keeps its first and its last. A number stands for so many rows left out. */
function folded(rows: readonly Row[]): (Row | number)[] {
  const runs: Row[][] = [];
  rows.forEach((row, index) => {
    const run = runs.at(-1);
    const compared = rowsLeftOutBy(row) > 0 ? (rows.at(index + 1) ?? row) : row;
    if (run && likenessOf(run[0]) === likenessOf(compared)) run.push(row);
    else runs.push([row]);
  });
  return runs.flatMap((run) => {
    const inner = run.slice(1, -1).reduce((count, row) => count + (rowsLeftOutBy(row) || 1), 0);
    return inner < LEAST_FOLDED ? run : [run[0], inner, run[run.length - 1]];
  });
}

export function shownTable(rows: readonly Row[]): { heads: string[]; rows: ShownRow[] } {
  const own = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  const hasLines = rows.some(({ line }) => line !== undefined);
  const fields = fieldsToShow(rows);
  const heads = [...own, ...(hasLines ? ["from line"] : []), ...fields];
  const shown = (row: Row | number): ShownRow =>
    typeof row === "number"
      ? { cells: heads.map((_, index) => (index === 0 ? `… ${counted(row)} more` : "")) }
      : {
          cells: [
            ...own.map((head) => row.cells[head] ?? ""),
            ...(hasLines ? [`${row.line ?? ""}`] : []),
            ...fields.map((name) => row.fields?.[name] ?? ""),
          ],
          wrong: row.wrong,
        };
  return { heads, rows: folded(rows).map(shown) };
}
