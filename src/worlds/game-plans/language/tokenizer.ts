import { type Cell, SCENERY } from "../engine/rules";

export const LEGEND: ReadonlyMap<string, string> = new Map(
  Object.entries({
    a: "alien",
    b: "bird",
    c: "carrot",
    d: "dino",
    e: "pearl",
    f: "fox",
    h: "sapphire",
    i: "kitten",
    k: "brick",
    l: "ball",
    m: "bamboo",
    n: "bone",
    o: "rock",
    p: "pointer",
    r: "rabbit",
    s: "spinstar",
    t: "turtle",
    w: "wall",
    F: "topaz",
    "@": "apricot",
    "=": SCENERY,
  }),
);

const WORD =
  /\[ *\d+ *(?:, *\d+ *)?\]|\d{1,3}(?:,\d{3}){1,2}\b|-?\d*\.?\d+(?![\p{L}\d_])|[\p{L}\p{M}\d_]+(?:-\p{L}+)*|'[sStT]\b|\S/gu;
/** What starts an item of a list. */
const BULLET_POINT = /(?:\d+[.)]|[-*•])[ \t]+(?=\p{L})/uy;
const LABEL = /^[ \t]*map[ \t]*:/im;

export interface Word {
  readonly text: string;
  /** An offset into the plan's text. */
  readonly at: number;
}

/** What is wrong at an offset into the plan's text. */
export interface Diagnostic {
  readonly at: number;
  readonly message: string;
}

export interface TokenizedSentence {
  readonly words: readonly Word[];
  readonly start: number;
  readonly end: number;
  readonly hasStop: boolean;
  /** Where its first line ends, or `end` if that is sooner. */
  readonly lineEnd: number;
}

function blanks(text: string): string {
  return " ".repeat(text.length);
}

function mapStart(text: string): { prose: number; map: number } {
  const label = LABEL.exec(text);
  if (label) return { prose: label.index, map: label.index + label[0].length };
  let start = text.length + 1;
  for (const line of text.split("\n").reverse()) {
    if (/[\s.]/.test(line.trim())) break;
    start -= line.length + 1;
  }
  if (!text.includes("-", start)) start = text.length;
  return { prose: start, map: start };
}

function cellsOf(text: string, from: number, diagnostics: Diagnostic[]): Cell[] {
  const cells: Cell[] = [];
  let [at, row] = [from, 0];
  for (const line of text.slice(from).split("\n")) {
    const symbols = [...line.matchAll(/\S/gu)];
    symbols.forEach(({ 0: symbol, index }, column) => {
      const kind = LEGEND.get(symbol);
      if (kind) cells.push({ kind, column, row });
      else if (symbol !== "-") {
        const message = `Row ${row + 1}, column ${column + 1} of the map holds "${symbol}", which stands for nothing. An empty cell is "-".`;
        diagnostics.push({ at: at + index, message });
      }
    });
    if (symbols.length > 0) row++;
    at += line.length + 1;
  }
  return cells;
}

/** Spells out "it's", "isn't" and "cannot". */
function addWord(words: Word[], word: Word): void {
  const before = words.at(-1);
  if (word.text === "'s" && /^(it|there|he|she|that)$/.test(before?.text ?? "")) {
    words.push({ ...word, text: "is" });
  } else if (word.text === "'t" && before?.text.endsWith("n")) {
    const verb = { can: "can", won: "will" }[before.text] ?? before.text.slice(0, -1);
    words.splice(-1, 1, { ...before, text: verb }, { ...word, text: "not" });
  } else if (word.text === "cannot") {
    words.push({ ...word, text: "can" }, { text: "not", at: word.at + "can".length });
  } else words.push(word);
}

/** Splits a plan into sentences and a map. What it ignores it blanks out, so that offsets hold. */
export function tokenize(
  source: string,
  diagnostics: Diagnostic[],
): { tokenizedSentences: TokenizedSentence[]; cells: Cell[] } {
  const text = source
    .replace(/\/\/.*/g, blanks)
    .replace(/[‘’]/g, "'")
    .replace(/["“”„\u200b-\u200d]|(?<!\p{L})'|'(?![sStT]\b)/gu, " ")
    .replace(/[–−]/g, "-");
  const { prose, map } = mapStart(text);
  const tokenizedSentences: TokenizedSentence[] = [];
  let words: Word[] = [];
  const close = (end: number, hasStop: boolean): void => {
    if (words.length === 0) return;
    const start = words[0].at;
    const lineEnd = start + text.slice(start, end).search(/\n|$/);
    tokenizedSentences.push({ words, start, end, hasStop, lineEnd });
    words = [];
  };
  let skipTo = 0;
  for (const { 0: word, index } of text.slice(0, prose).matchAll(WORD)) {
    BULLET_POINT.lastIndex = index;
    if (words.length === 0 && BULLET_POINT.test(text)) skipTo = BULLET_POINT.lastIndex;
    if (index < skipTo) continue;
    if (word === "." || word === "!") close(index + 1, true);
    else addWord(words, { text: word.toLowerCase().replaceAll(" ", ""), at: index });
  }
  close(text.slice(0, prose).trimEnd().length, false);
  return { tokenizedSentences, cells: cellsOf(text, map, diagnostics) };
}
