import { Color } from "../../../color";
import type { Board, BuggleState } from "../engine/board";
import { HEADINGS } from "../engine/grid";
import { QUERY } from "../engine/log";
import type { BuggleWorld } from "./buggle-world";
import { type Direction, DIRECTIONS } from "./direction";
import { Location, type Point } from "./location";
import { boards, cell, paint, refuse, countCall, context, whole } from "./run-context";

/** As Java's `int`. */
function isInt(text: string): boolean {
  return /^[+-]?\d+$/.test(text) && Number(text) === (Number(text) | 0);
}

/** A creature that walks a grid, paints it and moves bagels. It complains with `BuggleException`. */
export class Buggle {
  // Private names leave every plain name free for a student's subclass.
  readonly #board: Board;
  readonly #state: BuggleState;

  /** At (1,1) in the current world, facing east, red, with its brush down. */
  constructor(colorOrWorld?: Color | BuggleWorld);
  constructor(x: number, y: number);
  constructor(first?: Color | BuggleWorld | number, y?: number) {
    countCall();
    const home = boards.get(first as object);
    const board = (this.#board = home ?? context.current);
    if (typeof first === "number") {
      this.#state = board.addBuggle(whole(board, "Buggle", first), whole(board, "Buggle", y));
      return;
    }
    const color = first === undefined || home ? undefined : paint(board, "Buggle", first);
    this.#state = board.addBuggle(1, 1);
    if (color) board.setColor(this.#state, color);
  }

  /** Stops and complains at a wall. With the brush down, it paints each cell that it leaves. */
  forward(n = 1): void {
    this.#walk("forward", n, false);
  }

  backward(n = 1): void {
    this.#walk("backward", n, true);
  }

  left(): void {
    this.#board.turn(this.#use(), 3);
  }

  right(): void {
    this.#board.turn(this.#use(), 1);
  }

  brushDown(): void {
    this.#board.setBrush(this.#use(), true);
  }

  brushUp(): void {
    this.#board.setBrush(this.#use(), false);
  }

  isBrushDown(): boolean {
    return this.#look().brushDown;
  }

  setBrushDown(down: boolean): void {
    const state = this.#use();
    if (typeof down !== "boolean") refuse(this.#board, "setBrushDown", down, "a boolean", state);
    this.#board.setBrush(state, down);
  }

  isFacingWall(): boolean {
    return this.#board.answer(this.#use(), QUERY.wall) === 1;
  }

  isOverBagel(): boolean {
    return this.#board.answer(this.#use(), QUERY.bagel) === 1;
  }

  /** Whether another buggle is in this cell. */
  withCompanion(): boolean {
    const { id, x, y } = this.#look();
    return this.#board.buggles().some((other) => other.id !== id && other.x === x && other.y === y);
  }

  getCellColor(): Color {
    this.#board.answer(this.#use(), QUERY.color);
    return this.#board.grid.colorAt(this.#state.x, this.#state.y);
  }

  paintCell(color: Color): void {
    this.#board.paint(this.#use(), paint(this.#board, "paintCell", color, this.#state));
  }

  setCellColor(color: Color): void {
    this.#board.paint(this.#use(), paint(this.#board, "setCellColor", color, this.#state));
  }

  /** Complains if the cell has one already. */
  dropBagel(): void {
    this.#board.dropBagel(this.#use());
  }

  /** Complains if the cell has none. */
  pickUpBagel(): void {
    this.#board.pickUpBagel(this.#use());
  }

  /** A cell holds one number or string, so this replaces either. */
  dropInt(n: number): void {
    this.#board.write(this.#use(), String(whole(this.#board, "dropInt", n, this.#state)));
  }

  dropString(text: string): void {
    const state = this.#use();
    if (typeof text !== "string") refuse(this.#board, "dropString", text, "a string", state);
    this.#board.write(state, text);
  }

  isOverString(): boolean {
    return this.#textUnder(this.#look()) !== "";
  }

  isOverInt(): boolean {
    return isInt(this.#textUnder(this.#look()));
  }

  pickUpString(): string {
    const text = this.#textUnder(this.#use());
    if (text === "") this.#board.complain("pickUpString: no string to pick up!", this.#state);
    this.#board.write(this.#state, "");
    return text;
  }

  pickUpInt(): number {
    const text = this.#textUnder(this.#use());
    if (!isInt(text)) this.#board.complain("pickUpInt: no int to pick up!", this.#state);
    this.#board.write(this.#state, "");
    return Number(text) | 0;
  }

  /** A copy: changing it does not move the buggle. */
  getPosition(): Location {
    const { x, y } = this.#look();
    return new Location(x, y);
  }

  /** Ignores walls and paints nothing. Complains if the point is off the grid. */
  setPosition(point: Pick<Point, "x" | "y">): void {
    const { x, y } = cell(this.#board, "setPosition", point, this.#use());
    this.#board.jump(this.#state, x, y);
  }

  getHeading(): Direction {
    return DIRECTIONS[this.#look().heading];
  }

  setHeading(heading: Direction): void {
    const [state, index] = [this.#use(), DIRECTIONS.indexOf(heading)];
    const wanted = 'a Direction from "critter-grader/buggles"';
    if (index < 0) refuse(this.#board, "setHeading", heading, wanted, state);
    this.#board.face(state, index);
  }

  getColor(): Color {
    return this.#look().color;
  }

  setColor(color: Color): void {
    this.#board.setColor(this.#use(), paint(this.#board, "setColor", color, this.#state));
  }

  toString(): string {
    const { x, y, heading, color, brushDown } = this.#look();
    const paint = `java.awt.${Color.prototype.toString.call(color)}`;
    return `[position = (${x}, ${y}); heading = ${HEADINGS[heading]}; color = ${paint}; brushDown? ${brushDown}]`;
  }

  #use(): BuggleState {
    countCall();
    this.#board.use(this.#state);
    return this.#state;
  }

  #look(): BuggleState {
    this.#board.answer(this.#use(), QUERY.other);
    return this.#state;
  }

  #textUnder({ x, y }: BuggleState): string {
    return this.#board.grid.textAt(x, y);
  }

  #walk(method: string, n: number, back: boolean): void {
    if (n === 0) this.#look();
    else if (n !== 1) whole(this.#board, method, n, this.#state);
    for (let left = n < 0 ? -n : n; left > 0; left--) {
      this.#board.step(this.#use(), back !== n < 0);
    }
  }
}
