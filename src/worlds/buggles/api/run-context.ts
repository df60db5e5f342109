import { Color } from "../../../color";
import { Board, type BuggleState } from "../engine/board";
import type { Cell } from "../engine/grid";

/* What `Buggle` and `BuggleWorld` share, out of students' reach. The twin of RunContext.java. */

interface RunContext {
  /** Where a new buggle goes. */
  current: Board;
  /** The board that the next world takes as its own. */
  nextBoard?: Board;
  /** While a program runs, making another world does not make that one current. */
  running: boolean;
  /** A script's top level is its `main`, whose `runAsApplication` the grader skips. */
  loading: boolean;
  callsLeft: number;
  /** Parameters of a `ParameterFrame` that the assignment or the page sets, by name. */
  givenParameters: ReadonlyMap<string, string>;
  /** What the program itself has put in its `ParameterFrame`s, by name. */
  readonly parameters: Map<string, string>;
  readonly results: Map<string, string>;
}

export const context: RunContext = {
  current: new Board(),
  running: false,
  loading: false,
  callsLeft: Infinity,
  givenParameters: new Map(),
  parameters: new Map(),
  results: new Map(),
};

/** By world. */
export const boards = new WeakMap<object, Board>();

export function countCall(): void {
  if (--context.callsLeft < 0) throw new Error("The program has run out of steps.");
}

export function refuse(
  board: Board,
  method: string,
  given: unknown,
  wanted: string,
  buggle?: BuggleState,
): never {
  if (given === null || given === undefined) {
    return board.complain(`${method}: the argument is ${given}`, buggle);
  }
  const plain = ["string", "number", "boolean"].includes(typeof given);
  const text = typeof given === "string" ? `"${given}"` : `${given as number}`;
  return board.complain(`${method}: ${plain ? text : "the argument"} is not ${wanted}`, buggle);
}

export function whole(board: Board, method: string, given: unknown, buggle?: BuggleState): number {
  return Number.isInteger(given)
    ? (given as number)
    : refuse(board, method, given, "a whole number", buggle);
}

export function paint(board: Board, method: string, given: unknown, buggle?: BuggleState): Color {
  return given instanceof Color ? given : refuse(board, method, given, "a Color", buggle);
}

export function cell(board: Board, method: string, given: unknown, buggle?: BuggleState): Cell {
  if (typeof given !== "object" || given === null) refuse(board, method, given, "a Point", buggle);
  const { x, y } = given as Cell;
  return { x: whole(board, method, x, buggle), y: whole(board, method, y, buggle) };
}
