import type { Color } from "../../../color";
import { Buggle, BuggleWorld, type Direction } from "../api";
import { boards } from "../api/run-context";
import type { Board } from "../engine/board";
import { colorName } from "../engine/colors";
import { differenceLines } from "../engine/differences";
import { drawingOf, readDrawing } from "../engine/drawing";
import { EAST, HEADINGS } from "../engine/grid";
import { type MatcherResult, matcherResult } from "../../../grading/matcher-result";

/** A world as drawn, with a buggle of this class set up as the grader does it. */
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

function comparison(what: string, expected: string, found: string, board?: Board): MatcherResult {
  const picture = board ? `\n${drawingOf(board.grid, board.buggles())}` : "";
  const fault = `${what}: expected ${expected}, found ${found}${picture}`;
  return matcherResult(
    expected === found ? undefined : fault,
    `${what}: did find ${found}${picture}`,
  );
}

export const buggleMatchers = {
  /** Its cells and walls are as drawn. If the drawing has a buggle, so has the world, just there. */
  toLookLike(received: unknown, drawing: string): MatcherResult {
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
    return matcherResult(
      lines.length > 0 ? fault : undefined,
      "The world does look like the drawing.",
    );
  },

  toHaveColorAt(received: unknown, x: number, y: number, color: Color): MatcherResult {
    const board = boardOf(received, "toHaveColorAt", x, y);
    return comparison(`(${x},${y})`, colorName(color), colorName(board.grid.colorAt(x, y)), board);
  },

  toHaveBagelAt(received: unknown, x: number, y: number): MatcherResult {
    const board = boardOf(received, "toHaveBagelAt", x, y);
    const found = board.grid.hasBagel(x, y) ? "a bagel" : "no bagel";
    return comparison(`(${x},${y})`, "a bagel", found, board);
  },

  toHaveTextAt(received: unknown, x: number, y: number, text: string | number): MatcherResult {
    const board = boardOf(received, "toHaveTextAt", x, y);
    return comparison(`(${x},${y})`, `"${text}"`, `"${board.grid.textAt(x, y)}"`, board);
  },

  toBeAt(received: unknown, x: number, y: number): MatcherResult {
    const at = buggleOf(received, "toBeAt").getPosition();
    return comparison("position", `(${x},${y})`, `(${at.x},${at.y})`);
  },

  toBeFacing(received: unknown, heading: Direction): MatcherResult {
    const found = buggleOf(received, "toBeFacing").getHeading();
    return comparison("heading", String(heading), found.toString());
  },
};
