import type { Stream } from "../../../chance";
import { type Cell, DX, DY, EAST, type Grid, keyOf, SIDES } from "../engine/grid";
import type { RandomWorlds } from "../model/exercise";

/* The kinds of world that can be made from a seed. Each fills an empty grid. */

type Layout = (grid: Grid, start: Cell, chance: Stream) => void;

const LONGEST_TRAIL = 40;

/** Any of the first cell's walls, and perhaps a bagel in it. */
const pen: Layout = (grid, { x, y }, chance) => {
  for (const side of SIDES) grid.setWall(x, y, side, chance.below(2) === 0);
  grid.setBagel(x, y, chance.below(2) === 0);
};

/** Fences that rise from the floor and stop short of the top, and a bagel at the far end. */
const fences: Layout = (grid, _, chance) => {
  for (let x = 1; x < grid.cols && grid.rows > 1; x++) {
    const height = chance.below(2) * (1 + chance.below(grid.rows - 1));
    for (let y = 1; y <= height; y++) grid.setWall(x, y, EAST);
  }
  grid.setBagel(grid.cols, 1);
};

/** A line of bagels from the first cell that never touches itself. */
const trail: Layout = (grid, start, chance) => {
  const touches = (cell: Cell): number =>
    grid.neighborsOf(cell).filter(({ x, y }) => grid.hasBagel(x, y)).length;
  for (let end = start; grid.bagels.size < LONGEST_TRAIL;) {
    grid.setBagel(end.x, end.y);
    const free = grid
      .neighborsOf(end)
      .filter((to) => !grid.hasBagel(to.x, to.y) && touches(to) === 1);
    if (free.length === 0) return;
    end = chance.pick(free);
  }
};

/** A depth-first maze, with one route between any two cells, and one bagel. */
const maze: Layout = (grid, _, chance) => {
  const cells = grid.cells();
  for (const { x, y } of cells) for (const side of SIDES) grid.setWall(x, y, side);
  const path = [chance.pick(cells)];
  const seen = new Set<number>();
  while (path.length > 0) {
    const { x, y } = path[path.length - 1];
    seen.add(keyOf(x, y));
    const onward = SIDES.map((side) => ({ side, x: x + DX[side], y: y + DY[side] })).filter(
      (to) => grid.contains(to.x, to.y) && !seen.has(keyOf(to.x, to.y)),
    );
    if (onward.length === 0) {
      path.pop();
      continue;
    }
    const next = chance.pick(onward);
    grid.setWall(x, y, next.side, false);
    path.push(next);
  }
  const { x, y } = chance.pick(cells);
  grid.setBagel(x, y);
};

export const LAYOUTS: Readonly<Record<RandomWorlds["layout"], Layout>> = {
  open: () => {},
  pen,
  fences,
  trail,
  maze,
};
