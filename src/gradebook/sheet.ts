import { readFile } from "node:fs/promises";
import { parse } from "csv-parse/sync";
import { BadFile } from "../intake/faults";
import { sourceText } from "../intake/work/source-text";
import { UsageError } from "../usage-error";
import { quote } from "../wording";

export interface SheetRow {
  /** The line of the file on which it starts. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A CSV file without empty rows. */
export interface Sheet {
  readonly file: string;
  readonly delimiter: string;
  /** Titles, or rows that a sort has put before the header. */
  readonly above: readonly SheetRow[];
  readonly head: readonly string[];
  readonly rows: readonly SheetRow[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const WORKBOOK = /^(504b0304|d0cf11e0)/;

/** A name without the case, spaces and punctuation that people vary. */
export function keyOf(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The places of those of these headers that the sheet has, in the order of `names`. */
export function columnsNamed(head: readonly string[], ...names: string[]): number[] {
  const keys = head.map(keyOf);
  return names.map((name) => keys.indexOf(keyOf(name))).filter((index) => index >= 0);
}

/** The cell under the first of these headers that the sheet has. */
export function cellUnder(
  head: readonly string[],
  cells: readonly string[],
  ...names: string[]
): string {
  return cells[columnsNamed(head, ...names)[0]] ?? "";
}

/** With a decimal point or comma. Points never run to thousands, so neither groups digits. */
export function numberIn(cell: string): number | undefined {
  const text = cell.normalize("NFKC").replace(/^'/, "").replace(/^[−–]/, "-").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]0?\d)?$/i.test(text) ? Number(text) : undefined;
}

export function errorAt({ file }: { file: string }, line: number, cause: string): UsageError {
  return new UsageError(`${file}, line ${line}: ${cause}`);
}

export function refuseExtraCells(sheet: Sheet, { line, cells }: SheetRow): void {
  if (!cells.slice(sheet.head.length).some(Boolean)) return;
  const cause = `there are more cells than headers. Put quotes around a cell that holds ${quote(sheet.delimiter)}.`;
  throw errorAt(sheet, line, cause);
}

/** An id without the marks that keep a spreadsheet from taking it for a number or a formula. */
export function idIn(sheet: Sheet, { line, cells }: SheetRow, column: number): string {
  const id = (cells[column] ?? "").replace(/^="(.*)"$/, "$1").replace(/^'(?=[\d=+@-])/, "");
  if (/^\d[.,]\d+E\+\d+$/i.test(id)) {
    const cause = `a spreadsheet has rounded the id to ${id}. Format that column as text and enter it again.`;
    throw errorAt(sheet, line, cause);
  }
  return id;
}

function bytesIn(file: string): Promise<Buffer> {
  return readFile(file).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new UsageError(
      code === "ENOENT" ? `${file} does not exist.` : `Cannot read ${file}: ${message}`,
    );
  });
}

function textOf(file: string, bytes: Buffer): string {
  if (WORKBOOK.test(bytes.toString("hex", 0, 4))) {
    throw new UsageError(`${file} is a workbook or a zip. Save it as CSV.`);
  }
  try {
    return sourceText(bytes).text.replace(/\ufeff|\p{Cc}+$/gu, "");
  } catch (error) {
    throw error instanceof BadFile ? new UsageError(`${file} ${error.message}.`) : error;
  }
}

/** The rows as far as they can be read, and the line of a quote that stopped the reading. */
function rowsOf(text: string, delimiter: string): { rows: SheetRow[]; openQuote?: number } {
  const rows: SheetRow[] = [];
  let line = 1;
  const onRecord = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line, cells });
    line = lines + 1;
    return null;
  };
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== "\t" };
    parse(text, { delimiter, ...lenient, on_record: onRecord });
    return { rows };
  } catch {
    return { rows, openQuote: line };
  }
}

/**
 * Reads a CSV file however a spreadsheet saved it. The header, which `isHead` knows, tells the
 * delimiter and where any title rows end. An empty file gives a sheet with no header.
 */
export async function readSheet(
  file: string,
  isHead: (cells: readonly string[]) => boolean,
  wanted: string,
  bytes?: Buffer,
): Promise<Sheet> {
  const text = textOf(file, bytes ?? (await bytesIn(file)));
  if (text.trim() === "") return { file, delimiter: ",", above: [], head: [], rows: [] };
  for (const delimiter of DELIMITERS) {
    const { rows, openQuote } = rowsOf(text, delimiter);
    const at = rows.findIndex(({ cells }) => isHead(cells));
    if (at < 0) continue;
    if (openQuote) throw errorAt({ file }, openQuote, "a quote is opened and never closed.");
    const filled = rows[at].cells.findLastIndex(Boolean) + 1;
    const head = rows[at].cells.slice(0, filled);
    const isRepeat = (cells: readonly string[]): boolean =>
      head.every((name, index) => name === cells[index]);
    const body = rows.slice(at + 1).filter(({ cells }) => !isRepeat(cells));
    return { file, delimiter, above: rows.slice(0, at), head, rows: body };
  }
  throw new UsageError(`${file} has no header row that names ${wanted}.`);
}
