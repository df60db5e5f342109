import type { Color } from "../../../color";
import { Board } from "../engine/board";
import { type Cell, EAST, NORTH } from "../engine/grid";
import { NOBODY, OP, PHASE } from "../engine/log";
import type { Point } from "./location";
import { boards, cell, paint, refuse, countCall, context, whole } from "./run-context";

/** A grid for buggles. A program extends it, and overrides `run`. */
export class BuggleWorld {
  cols: number;
  rows: number;

  readonly #board = context.nextBoard ?? new Board();
  #laidOut = false;
  #chosenSize = "";

  /** Unless a program is running, new buggles join the newest world. */
  constructor() {
    context.nextBoard = undefined;
    if (!context.running) context.current = this.#board;
    boards.set(this, this.#board);
    ({ cols: this.cols, rows: this.rows } = this.#board.grid);
  }

  /** Makes the world current, and calls its `setup`, `reset` and `run`. No window opens. */
  static runAsApplication(world: BuggleWorld, title?: string): void;
  static runAsApplication(world: BuggleWorld): void {
    if (context.loading) return;
    if (!boards.has(world)) refuse(context.current, "runAsApplication", world, "a BuggleWorld");
    const { running } = context;
    [context.current, context.running, world.#laidOut] = [world.#board, true, false];
    const note = (phase: number): void => world.#board.listener(OP.phase, NOBODY, phase, 0);
    try {
      note(PHASE.setup);
      world.setup();
      world.reset();
      world.#laidOut = true;
      note(PHASE.run);
      world.run();
      note(PHASE.ended);
    } finally {
      context.running = running;
    }
  }

  /** The place to call `setDimensions`. */
  setup(): void {}

  /** The place to make and move buggles. */
  run(): void {}

  /** Clears cells, inner walls and buggles. An override calls this first, and then adds things. */
  reset(): void {
    this.#resize(this.cols, this.rows);
    this.#laidOut = true;
  }

  setDimensions(cols: number, rows: number): void {
    const size = `${cols}x${rows}`;
    if (this.#laidOut) {
      // A `reset` that sets the size may be called a second time.
      if (size === this.#chosenSize) return countCall();
      this.#use().complain("setDimensions: call it in setup(), or before super.reset()");
    }
    this.#resize(cols, rows);
    [this.cols, this.rows, this.#chosenSize] = [cols, rows, size];
  }

  /** East of the cell (x, y + 1). */
  addVerticalWall(x: number, y: number): void {
    this.#requireWall("addVerticalWall", x, y, 0, 1).addWall(x, y + 1, EAST);
  }

  /** North of the cell (x + 1, y). */
  addHorizontalWall(x: number, y: number): void {
    this.#requireWall("addHorizontalWall", x, y, 1, 0).addWall(x + 1, y, NORTH);
  }

  isVerticalWallAt(x: number, y: number): boolean {
    const { grid } = this.#requireWall("isVerticalWallAt", x, y, 0, 1);
    return x === 0 || grid.hasWall(x, y + 1, EAST);
  }

  isHorizontalWallAt(x: number, y: number): boolean {
    const { grid } = this.#requireWall("isHorizontalWallAt", x, y, 1, 0);
    return y === 0 || grid.hasWall(x + 1, y, NORTH);
  }

  addBagel(at: Point): void;
  addBagel(x: number, y: number): void;
  addBagel(first: Point | number, second?: number): void {
    const { x, y } = this.#cellOf("addBagel", first, second);
    this.#board.setBagel(x, y, true);
  }

  removeBagel(at: Point): void;
  removeBagel(x: number, y: number): void;
  removeBagel(first: Point | number, second?: number): void {
    const { x, y } = this.#cellOf("removeBagel", first, second);
    this.#board.setBagel(x, y, false);
  }

  isBagelAt(at: Point): boolean {
    const { x, y } = this.#cellOf("isBagelAt", at);
    this.#board.requireCell("isBagelAt", x, y);
    return this.#board.grid.hasBagel(x, y);
  }

  /** Paints a cell. */
  markTrail(at: Point, color: Color): void {
    const { x, y } = this.#cellOf("markTrail", at);
    this.#board.mark(x, y, paint(this.#board, "markTrail", color));
  }

  #use(): Board {
    countCall();
    return this.#board;
  }

  #resize(cols: number, rows: number): void {
    const board = this.#use();
    board.reset(whole(board, "setDimensions", cols), whole(board, "setDimensions", rows));
  }

  #cellOf(method: string, x: Point | number, y?: number): Cell {
    return cell(this.#use(), method, typeof x === "number" ? { x, y } : x);
  }

  /** A wall runs from the corner (x, y) to the corner (x + dx, y + dy). */
  #requireWall(method: string, x: number, y: number, dx: number, dy: number): Board {
    const board = this.#use();
    cell(board, method, { x, y });
    if (x < 0 || y < 0 || x + dx > board.grid.cols || y + dy > board.grid.rows) {
      board.complain(`${method}: no wall can be at (${x}, ${y})`);
    }
    return board;
  }
}
