import type { Picture } from "../../../grading/result";
import { quote } from "../../../wording";
import { colorName, hexOf, letterOf } from "../engine/colors";
import { marksAt } from "../engine/drawing";
import { type Cell, type Grid, HEADINGS, keyOf, type Pose } from "../engine/grid";

/** A larger world is shown in part, around the first cell to look at. */
const LONGEST_SHOWN = 20;
const LONGEST_MARKS = 8;

export interface Panel {
  readonly title: string;
  readonly grid: Grid;
  readonly buggles: readonly Pose[];
  readonly marked?: readonly Cell[];
}

function span(length: number, focus: number): number[] {
  const count = Math.min(length, LONGEST_SHOWN);
  const first = Math.max(1, Math.min(focus - LONGEST_SHOWN / 2, length - count + 1));
  return Array.from({ length: count }, (_, index) => first + index);
}

function labelOf({ grid, buggles }: Panel, x: number, y: number): string {
  const buggle = buggles.findLast((one) => one.x === x && one.y === y);
  const things = [
    colorName(grid.colorAt(x, y)),
    grid.hasBagel(x, y) && "a bagel",
    grid.textAt(x, y) && `the text ${quote(grid.textAt(x, y))}`,
    buggle && `a buggle facing ${HEADINGS[buggle.heading]}`,
  ];
  return things.filter(Boolean).join(", ");
}

export function pictureOf(panel: Panel, focus: Cell = { x: 1, y: 1 }): Picture {
  const { title, grid, buggles } = panel;
  const marked = new Set(panel.marked?.map(({ x, y }) => keyOf(x, y)));
  const [xs, ys] = [span(grid.cols, focus.x), span(grid.rows, focus.y).reverse()];
  const rows = ys.map((y) =>
    xs.map((x) => {
      const marks = [...marksAt(grid, x, y, buggles)];
      const text =
        marks.length > LONGEST_MARKS ? [...marks.slice(0, LONGEST_MARKS - 1), "…"] : marks;
      const walls = [..."NESW"].filter((_, side) => grid.hasWall(x, y, side)).join("");
      const color = grid.colorAt(x, y);
      return {
        ...(text.length > 0 && { text: text.join("") }),
        ...(letterOf(color) !== "" && { color: hexOf(color) }),
        ...(walls !== "" && { walls }),
        ...(marked.has(keyOf(x, y)) && { marked: true as const }),
        label: labelOf(panel, x, y),
      };
    }),
  );
  const whole = xs.length === grid.cols && ys.length === grid.rows;
  return {
    title: whole ? title : `${title} (part)`,
    rows,
    rowLabels: ys.map(String),
    columnLabels: xs.map(String),
  };
}

/** What the letters in these panels' pictures stand for. Nothing if there are none. */
export function legendOf(panels: readonly Panel[]): string[] {
  const paints = panels.flatMap(({ grid }) => [...new Set(grid.colors.values())]);
  const entries = new Set([
    ...paints
      .filter((color) => letterOf(color) !== "")
      .map((color) => `${letterOf(color)} ${letterOf(color) === "#" ? "other" : colorName(color)}`),
    ...(panels.some(({ grid }) => grid.bagels.size > 0) ? ["o bagel"] : []),
    ...(panels.some(({ buggles }) => buggles.length > 0) ? ["^ > v < buggle"] : []),
  ]);
  return entries.size === 0 ? [] : [`Key: ${[...entries].join(", ")}.`];
}
