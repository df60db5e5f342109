import { counted, quote } from "../../../wording";
import { colorName } from "./colors";
import { type Cell, cellOf, EAST, type Grid, NORTH } from "./grid";

const MOST_LISTED = 10;

export interface Difference extends Cell {
  readonly expected: string;
  readonly found: string;
}

/** Each thing that a cell can show, in words. Two cells are the same when their words are. */
function featuresOf(grid: Grid, { x, y }: Cell, inside: Grid[]): string[] {
  const text = grid.textAt(x, y);
  // Where the sizes differ, one grid's border is no wall of the other's.
  const wall = (side: number, name: string, toX: number, toY: number): string =>
    inside.every((one) => one.contains(toX, toY)) && grid.hasWall(x, y, side)
      ? `a wall to the ${name}`
      : `no wall to the ${name}`;
  return [
    colorName(grid.colorAt(x, y)),
    grid.hasBagel(x, y) ? "a bagel" : "no bagel",
    text === "" ? "no text" : `the text ${quote(text)}`,
    wall(EAST, "east", x + 1, y),
    wall(NORTH, "north", x, y + 1),
  ];
}

/** Among the cells that both grids have, by y and then x. */
export function differencesOf(expected: Grid, found: Grid): Difference[] {
  const both = [expected, found];
  const keys = both.flatMap((grid) => [
    ...grid.colors.keys(),
    ...grid.bagels,
    ...grid.texts.keys(),
    ...grid.eastWalls,
    ...grid.northWalls,
  ]);
  return [...new Set(keys)]
    .sort((a, b) => a - b)
    .map(cellOf)
    .filter(({ x, y }) => both.every((grid) => grid.contains(x, y)))
    .flatMap((cell) => {
      const [wanted, seen] = both.map((grid) => featuresOf(grid, cell, both));
      // Long texts are cut short in words, so they are compared whole.
      const texts = expected.textAt(cell.x, cell.y) !== found.textAt(cell.x, cell.y);
      const differs = (_: string, at: number): boolean =>
        wanted[at] !== seen[at] || (texts && at === 2);
      const [left, right] = [wanted, seen].map((words) => words.filter(differs).join(" and "));
      return left === "" ? [] : [{ ...cell, expected: left, found: right }];
    });
}

/** Empty when the grids are the same. */
export function differenceLines(
  expected: Grid,
  found: Grid,
  differences = differencesOf(expected, found),
): string[] {
  const lines = differences
    .slice(0, MOST_LISTED)
    .map((one) => `(${one.x},${one.y}): expected ${one.expected}, found ${one.found}`);
  const more = differences.length - lines.length;
  if (more > 0) lines.push(`… and ${counted(more, "more cell")}`);
  const [wanted, seen] = [expected, found].map(({ cols, rows }) => `${cols}x${rows}`);
  return wanted === seen ? lines : [...lines, `size: expected ${wanted}, found ${seen}`];
}
