import { Color } from "../../../color";
import { type Cell, DX, DY, EAST, type Grid, keyOf, type Pose } from "../engine/grid";

export type Argument = number | boolean | string | Color;

/*
 * What the built-in exercises must leave behind. Each rule edits a copy of the grid directly, and
 * moves no buggle, so none of this is a solution that could be handed in.
 */

interface Rule {
  /** The types of the method's parameters. */
  readonly takes: readonly string[];
  apply(
    grid: Grid,
    start: Pose,
    given: readonly Argument[],
  ): { value?: Argument; end?: Cell } | void;
}

/** By key, each cell that can be reached through `open` ones, with the cell before it. */
function reachable(
  grid: Grid,
  start: Cell,
  open: (cell: Cell) => boolean,
): Map<number, Cell & { before?: number }> {
  const found = new Map<number, Cell & { before?: number }>();
  if (open(start)) found.set(keyOf(start.x, start.y), start);
  for (const [before, cell] of found) {
    for (const { x, y } of grid.neighborsOf(cell).filter(open)) {
      if (!found.has(keyOf(x, y))) found.set(keyOf(x, y), { x, y, before });
    }
  }
  return found;
}

const pinwheel: Rule = {
  takes: ["int", "Color", "Color"],
  apply(grid, { x, y, heading }, given) {
    const [n, ...colors] = given as [number, Color, Color];
    for (let arm = 0; arm < 4; arm++) {
      const [out, left] = [(heading + arm) & 3, (heading + arm + 3) & 3];
      const hook = { x: x + n * DX[out] + DX[left], y: y + n * DY[out] + DY[left] };
      if (n < 1 || !grid.contains(hook.x, hook.y))
        throw new RangeError("the pinwheel does not fit");
      for (let far = 1; far <= n; far++) {
        grid.paint(x + far * DX[out], y + far * DY[out], colors[arm % 2]);
      }
      grid.paint(hook.x, hook.y, colors[arm % 2]);
      grid.setBagel(hook.x, hook.y);
    }
  },
};

const wallInspector: Rule = {
  takes: [],
  apply(grid, start) {
    const value = 4 - grid.neighborsOf(start).length;
    grid.write(start.x, start.y, String(value));
    if (value === 3) grid.setBagel(start.x, start.y);
    return { value };
  },
};

const fenceHopper: Rule = {
  takes: [],
  apply(grid, start) {
    const height = (x: number): number => {
      let y = 0;
      while (x >= start.x && x < grid.cols && grid.hasWall(x, y + 1, EAST)) y++;
      if (y >= grid.rows) throw new RangeError("a fence reaches the top");
      return y;
    };
    for (const { x, y } of grid.cells()) {
      if (x >= start.x && y <= 1 + Math.max(height(x - 1), height(x))) grid.paint(x, y, Color.RED);
    }
    return { end: { x: grid.cols, y: 1 } };
  },
};

const picnicBlanket: Rule = {
  takes: ["Color", "Color"],
  apply(grid, _, colors) {
    for (const { x, y } of grid.cells()) grid.paint(x, y, colors[(x + y) % 2] as Color);
  },
};

const bagelCensus: Rule = {
  takes: [],
  apply(grid) {
    const bagels = grid.cells().filter(({ x, y }) => grid.hasBagel(x, y));
    for (let x = 1; x <= grid.cols; x++) {
      grid.write(x, 1, String(bagels.filter((bagel) => bagel.x === x).length));
    }
    return { value: bagels.length };
  },
};

const crumbTrail: Rule = {
  takes: [],
  apply(grid, start) {
    const trail = reachable(grid, start, ({ x, y }) => grid.hasBagel(x, y));
    for (const { x, y } of trail.values()) {
      grid.setBagel(x, y, false);
      grid.paint(x, y, Color.GREEN);
    }
    return { value: trail.size };
  },
};

const blueThread: Rule = {
  takes: [],
  apply(grid, start) {
    const cells = reachable(grid, start, () => true);
    const goal = [...cells.values()].find(({ x, y }) => grid.hasBagel(x, y));
    for (let cell = goal; cell; cell = cells.get(cell.before ?? -1)) {
      grid.paint(cell.x, cell.y, Color.BLUE);
    }
    return { value: goal !== undefined };
  },
};

export const RULES = {
  pinwheel,
  "wall-inspector": wallInspector,
  "fence-hopper": fenceHopper,
  "picnic-blanket": picnicBlanket,
  "bagel-census": bagelCensus,
  "crumb-trail": crumbTrail,
  "blue-thread": blueThread,
};

export const RULE_NAMES = Object.keys(RULES) as (keyof typeof RULES)[];
