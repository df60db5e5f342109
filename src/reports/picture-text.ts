import type { CheckResult, Picture } from "../grading/result";
import { oneLine } from "./plain-text";
import { colors } from "./colors";

type Cell = Picture["rows"][number][number] | undefined;

/** Text that may hold colour codes, and the columns that it takes. */
interface Block {
  readonly width: number;
  readonly lines: readonly string[];
}

const INDENT = "    ";
const GAP = "   ";
const MARK = "*";
const USUAL_WIDTH = 132;

/** By the walls that meet at a corner: up, right, down and left are bits 0 to 3. */
const CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

function lengthOf(text: string): number {
  return [...text].length;
}

function contentOf(cell: Cell): string {
  return oneLine(cell?.text ?? "") + (cell?.marked ? MARK : "");
}

function painted(cell: Cell, width: number, colored: boolean): string {
  const content = contentOf(cell);
  const spare = width - lengthOf(content);
  const text = " ".repeat(Math.floor(spare / 2)) + content + " ".repeat(Math.ceil(spare / 2));
  if (cell?.color === undefined) return text;
  // Without colour, a painted cell must still look unlike an empty one.
  if (!colored) return cell.text ? text : text.replaceAll(" ", "░");
  const [r, g, b] = [1, 3, 5].map((at) => parseInt((cell.color as string).slice(at, at + 2), 16));
  const ink = 0.3 * r + 0.59 * g + 0.11 * b > 128 ? 30 : 97;
  return `\u001b[${ink};48;2;${r};${g};${b}m${text}\u001b[0m`;
}

function widestCell({ rows, columnLabels = [] }: Picture): number {
  const texts = [...rows.flat().map(contentOf), ...columnLabels.map(oneLine)];
  return texts.reduce((widest, text) => Math.max(widest, lengthOf(text)), 2);
}

function blockOf(picture: Picture, width: number, colored: boolean): Block {
  const { title, rows, rowLabels, columnLabels } = picture;
  const columns = Math.max(0, ...rows.map((row) => row.length));
  const across = (piece: (x: number) => string): string =>
    Array.from({ length: columns }, (_, x) => piece(x)).join("");
  const [sides, feet] = [rowLabels, columnLabels].map((labels = []) => labels.map(oneLine));
  const margin = Math.max(-1, ...sides.map(lengthOf)) + 1;

  const has = (x: number, y: number, side: string): boolean =>
    rows[y]?.[x]?.walls?.includes(side) ?? false;
  const above = (x: number, y: number): boolean => has(x, y, "N") || has(x, y - 1, "S");
  const before = (x: number, y: number): boolean => has(x, y, "W") || has(x - 1, y, "E");
  const corner = (x: number, y: number): string => {
    const arms = [before(x, y - 1), above(x, y), before(x, y), above(x - 1, y)];
    const index = arms.reduce((bits, arm, bit) => bits | (Number(arm) << bit), 0);
    const touched = [y - 1, y].some((row) => rows[row]?.[x - 1] ?? rows[row]?.[x]);
    return index === 0 && touched ? "·" : CORNERS[index];
  };
  const between = (y: number): string =>
    " ".repeat(margin) +
    across((x) => corner(x, y) + (above(x, y) ? "─" : " ").repeat(width)) +
    corner(columns, y);
  const wall = (x: number, y: number): string => (before(x, y) ? "│" : " ");
  const body = rows.flatMap((row, y) => [
    between(y),
    (margin > 0 ? `${(sides[y] ?? "").padStart(margin - 1)} ` : "") +
      across((x) => wall(x, y) + painted(row[x], width, colored)) +
      wall(columns, y),
  ]);
  const foot = across((x) => ` ${painted({ text: feet[x] }, width, false)}`);

  const drawn = margin + columns * (width + 1) + 1;
  const heading = " ".repeat(margin) + oneLine(title);
  const full = Math.max(drawn, lengthOf(heading));
  const lines = [
    ...body,
    between(rows.length),
    ...(feet.length > 0 ? [`${" ".repeat(margin)}${foot} `] : []),
  ];
  return {
    width: full,
    lines: [
      heading + " ".repeat(full - lengthOf(heading)),
      ...lines.map((line) => line + " ".repeat(full - drawn)),
    ],
  };
}

/** What a check says above its pictures, and below them. Its first empty line is their place. */
export function aroundPictures(check: CheckResult): { above?: string; below?: string } {
  const { message, pictures = [], findings = [] } = check;
  if (!message || findings.length > 0) return {};
  const gap = pictures.length > 0 ? message.indexOf("\n\n") : -1;
  return gap < 0
    ? { above: message }
    : { above: message.slice(0, gap), below: message.slice(gap + 2) };
}

/** Grids side by side, as many to a band as fit. A marked cell has a `*`, with or without colour. */
export function pictureLines(
  pictures: readonly Picture[],
  { width = process.stdout.columns || USUAL_WIDTH, colored = colors.isColorSupported } = {},
): string[] {
  const bands: Block[][] = [];
  let left = 0;
  // Grids are easier to compare when their cells are the same size.
  const cellWidth = Math.max(...pictures.map(widestCell));
  for (const block of pictures.map((picture) => blockOf(picture, cellWidth, colored))) {
    if (bands.length === 0 || block.width > left) {
      bands.push([]);
      left = width - INDENT.length;
    }
    bands[bands.length - 1].push(block);
    left -= block.width + GAP.length;
  }
  const lines = bands.flatMap((band) =>
    Array.from({ length: Math.max(...band.map((block) => block.lines.length)) }, (_, index) => {
      const pieces = band.map((block) => block.lines[index] ?? " ".repeat(block.width));
      return (INDENT + pieces.join(GAP)).trimEnd();
    }),
  );
  const marked = pictures.some(({ rows }) => rows.flat().some((cell) => cell?.marked));
  return marked ? [...lines, `${INDENT}${MARK} marks where to look`] : lines;
}
