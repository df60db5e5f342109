import type { Color } from "../../../color";
import { LETTERS, letterOf } from "./colors";
import { EAST, Grid, NAMED_COLORS, NORTH, type Pose } from "./grid";

/*
 * A world as text. A cell holds, in any order, a colour's letter, `o` for a bagel, an arrow for
 * the buggle, and a number or "quoted text".
 *
 *   +---+---+
 *   | >   Ro|
 *   +---+---+
 */

const ARROWS = "^>v<";

export class DrawingError extends Error {
  override name = "DrawingError";
}

export interface Drawing {
  readonly grid: Grid;
  readonly pose?: Pose;
}

function linesOf(text: string): string[] {
  const lines = text.replaceAll("\u00a0", " ").split(/\r?\n/);
  const drawn = lines.map((line) => line.trimEnd()).filter((line) => line !== "");
  const indent = Math.min(...drawn.map((line) => line.search(/\S/)));
  return drawn.map((line) => line.slice(indent));
}

export function readDrawing(text: string): Drawing {
  const lines = linesOf(text);
  const fail = (index: number, what: string): never => {
    throw new DrawingError(`Line ${index + 1} of the drawing ${what}.`);
  };
  if (!/^\+(-+\+)+$/.test(lines[0] ?? "")) fail(0, "must be a top wall, such as +---+---+");
  const last = lines.length - 1;
  if (last < 2 || last % 2 === 1 || lines[last] !== lines[0]) {
    fail(last, "must be a bottom wall like the top one, with a line of + between any two rows");
  }
  const posts = [...lines[0].matchAll(/\+/g)].map(({ index }) => index);
  const grid = new Grid(posts.length - 1, last / 2);
  let pose: Pose | undefined;

  lines.forEach((line, index) => {
    const isRow = index % 2 === 1;
    const y = grid.rows - Math.floor(index / 2);
    const inLine = posts.every((at) => (isRow ? "| " : "+").includes(line[at]));
    if (line.length !== lines[0].length || !inLine || (isRow && !/^\|.*\|$/.test(line))) {
      fail(
        index,
        `does not have its ${isRow ? "| under the" : "+ under each"} + of the first line`,
      );
    }
    for (let x = 1; x <= grid.cols; x++) {
      const inside = line.slice(posts[x - 1] + 1, posts[x]);
      if (!isRow) {
        if (!/^(-+| +)$/.test(inside)) fail(index, `has "${inside}", not a whole wall or a gap`);
        if (inside.startsWith("-")) grid.setWall(x, y, NORTH);
        continue;
      }
      if (line[posts[x]] === "|") grid.setWall(x, y, EAST);
      for (const [mark] of inside.matchAll(/"[^"]*"|-?\d+|\S/g)) {
        if (mark === "o") grid.setBagel(x, y);
        else if (Object.hasOwn(LETTERS, mark)) {
          grid.paint(x, y, NAMED_COLORS.get(LETTERS[mark]) as Color);
        } else if (/^(".*"|-?\d+)$/.test(mark)) grid.write(x, y, mark.replaceAll('"', ""));
        else if (!ARROWS.includes(mark)) {
          const letters = Object.keys(LETTERS).join("");
          fail(index, `has "${mark}". A cell may hold o, one of ${ARROWS}${letters}, or a number`);
        } else if (pose) fail(index, "has a second buggle");
        else pose = { x, y, heading: ARROWS.indexOf(mark) };
      }
    }
  });
  return { grid, pose };
}

/** What a cell holds, as a drawing writes it. */
export function marksAt(grid: Grid, x: number, y: number, buggles: readonly Pose[]): string {
  const text = grid.textAt(x, y);
  const buggle = buggles.findLast((one) => one.x === x && one.y === y);
  return [
    letterOf(grid.colorAt(x, y)),
    grid.hasBagel(x, y) ? "o" : "",
    /^(-?\d+)?$/.test(text) ? text : `"${text}"`,
    buggle ? ARROWS[buggle.heading] : "",
  ].join("");
}

export function drawingOf(grid: Grid, buggles: readonly Pose[] = []): string {
  const marks = grid.cells().map(({ x, y }) => marksAt(grid, x, y, buggles));
  const width = marks.reduce((widest, { length }) => Math.max(widest, length), 3);
  const across = (piece: (x: number) => string): string =>
    Array.from({ length: grid.cols }, (_, index) => piece(index + 1)).join("");
  const lines = [`+${across(() => `${"-".repeat(width)}+`)}`];
  for (let y = 1; y <= grid.rows; y++) {
    const cell = (x: number): string =>
      marks[(y - 1) * grid.cols + x - 1].padStart(2).padEnd(width);
    lines.push(`|${across((x) => cell(x) + (grid.hasWall(x, y, EAST) ? "|" : " "))}`);
    lines.push(`+${across((x) => `${(grid.hasWall(x, y, NORTH) ? "-" : " ").repeat(width)}+`)}`);
  }
  return lines.reverse().join("\n");
}
