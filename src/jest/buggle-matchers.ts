import type { Color } from "../color";
import { Buggle, BuggleWorld, type Direction } from "../worlds/buggles/api";
import { boards } from "../worlds/buggles/api/stage";
import type { Board } from "../worlds/buggles/engine/board";
import { colorName } from "../worlds/buggles/engine/colors";
import { differenceLines } from "../worlds/buggles/engine/differences";
import { drawingOf, readDrawing } from "../worlds/buggles/engine/drawing";
import { EAST, HEADINGS } from "../worlds/buggles/engine/grid";
import { type MatcherOutcome, outcomeOf } from "./outcome";

/** A world as drawn, with a buggle of this class readied as the grader readies one. */
export function drawnWorld<Type extends Buggle>(
  drawing: string,
  type: new () => Type,
): { world: BuggleWorld; buggle: Type } {
  const { grid, pose = { x: 1, y: 1, heading: EAST } } = readDrawing(drawing);
  const world = new BuggleWorld();
  world.setDimensions(grid.cols, grid.rows);
  const board = boards.get(world) as Board;
  board.begin(grid, pose);
  const buggle = new type();
  board.call();
  return { world, buggle };
}

/** A misuse throws, so that `.not` cannot turn it into a pass. */
function boardOf(received: unknown, matcher: string, x = 1, y = 1): Board {
  const board = boards.get(received as object);
  if (board === undefined) throw new TypeError(`${matcher} needs a BuggleWorld.`);
  if (Number.isInteger(x) && Number.isInteger(y) && board.grid.contains(x, y)) return board;
  throw new RangeError(`${matcher} was given (${x},${y}), which is not in the world.`);
}

function buggleOf(received: unknown, matcher: string): Buggle {
  if (received instanceof Buggle) return received;
  throw new TypeError(`${matcher} needs a Buggle.`);
}

function sameOutcome(what: string, expected: string, found: string, board?: Board): MatcherOutcome {
  const picture = board ? `\n${drawingOf(board.grid, board.buggles())}` : "";
  const fault = `${what}: expected ${expected}, found ${found}${picture}`;
  return outcomeOf(expected === found ? undefined : fault, `${what}: did find ${found}${picture}`);
}

export const buggleMatchers = {
  /** Its cells and walls are as drawn. If the drawing has a buggle, so has the world, just there. */
  toLookLike(received: unknown, drawing: string): MatcherOutcome {
    const board = boardOf(received, "toLookLike");
    const { grid, pose } = readDrawing(drawing);
    const buggles = board.buggles();
    const lines = differenceLines(grid, board.grid);
    if (
      pose &&
      !buggles.some((b) => b.x === pose.x && b.y === pose.y && b.heading === pose.heading)
    ) {
      lines.push(`(${pose.x},${pose.y}): expected a buggle facing ${HEADINGS[pose.heading]}`);
    }
    const fault = [...lines, "The world is:", drawingOf(board.grid, buggles)].join("\n");
    return outcomeOf(lines.length > 0 ? fault : undefined, "The world does look like the drawing.");
  },

  toHaveColorAt(received: unknown, x: number, y: number, color: Color): MatcherOutcome {
    const board = boardOf(received, "toHaveColorAt", x, y);
    return sameOutcome(`(${x},${y})`, colorName(color), colorName(board.grid.colorAt(x, y)), board);
  },

  toHaveBagelAt(received: unknown, x: number, y: number): MatcherOutcome {
    const board = boardOf(received, "toHaveBagelAt", x, y);
    const found = board.grid.hasBagel(x, y) ? "a bagel" : "no bagel";
    return sameOutcome(`(${x},${y})`, "a bagel", found, board);
  },

  toHaveTextAt(received: unknown, x: number, y: number, text: string | number): MatcherOutcome {
    const board = boardOf(received, "toHaveTextAt", x, y);
    return sameOutcome(`(${x},${y})`, `"${text}"`, `"${board.grid.textAt(x, y)}"`, board);
  },

  toBeAt(received: unknown, x: number, y: number): MatcherOutcome {
    const at = buggleOf(received, "toBeAt").getPosition();
    return sameOutcome("position", `(${x},${y})`, `(${at.x},${at.y})`);
  },

  toBeFacing(received: unknown, heading: Direction): MatcherOutcome {
    const found = buggleOf(received, "toBeFacing").getHeading();
    return sameOutcome("heading", String(heading), found.toString());
  },
};
