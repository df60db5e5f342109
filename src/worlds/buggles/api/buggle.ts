import { Color } from "../../../color";
import type { Board, Body } from "../engine/board";
import { HEADINGS } from "../engine/grid";
import { QUESTION } from "../engine/log";
import type { BuggleWorld } from "./buggle-world";
import { type Direction, DIRECTIONS } from "./direction";
import { Location, type Point } from "./location";
import { boards, cell, paint, refuse, spend, stage, whole } from "./stage";

/** As Java's `int`. */
function isInt(text: string): boolean {
  return /^[+-]?\d+$/.test(text) && Number(text) === (Number(text) | 0);
}

/** A creature that walks a grid, paints it and moves bagels. It complains with `BuggleException`. */
export class Buggle {
  // Private names leave every plain name free for a student's subclass.
  readonly #board: Board;
  readonly #body: Body;

  /** At (1,1) in the current world, facing east, red, with its brush down. */
  constructor(colorOrWorld?: Color | BuggleWorld);
  constructor(x: number, y: number);
  constructor(first?: Color | BuggleWorld | number, y?: number) {
    spend();
    const home = boards.get(first as object);
    const board = (this.#board = home ?? stage.current);
    if (typeof first === "number") {
      this.#body = board.bear(whole(board, "Buggle", first), whole(board, "Buggle", y));
      return;
    }
    const color = first === undefined || home ? undefined : paint(board, "Buggle", first);
    this.#body = board.bear(1, 1);
    if (color) board.setColor(this.#body, color);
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
    const body = this.#use();
    if (typeof down !== "boolean") refuse(this.#board, "setBrushDown", down, "a boolean", body);
    this.#board.setBrush(body, down);
  }

  isFacingWall(): boolean {
    return this.#board.answer(this.#use(), QUESTION.wall) === 1;
  }

  isOverBagel(): boolean {
    return this.#board.answer(this.#use(), QUESTION.bagel) === 1;
  }

  /** Whether another buggle is in this cell. */
  withCompanion(): boolean {
    const { id, x, y } = this.#look();
    return this.#board.buggles().some((other) => other.id !== id && other.x === x && other.y === y);
  }

  getCellColor(): Color {
    this.#board.answer(this.#use(), QUESTION.color);
    return this.#board.grid.colorAt(this.#body.x, this.#body.y);
  }

  paintCell(color: Color): void {
    this.#board.paint(this.#use(), paint(this.#board, "paintCell", color, this.#body));
  }

  setCellColor(color: Color): void {
    this.#board.paint(this.#use(), paint(this.#board, "setCellColor", color, this.#body));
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
    this.#board.write(this.#use(), String(whole(this.#board, "dropInt", n, this.#body)));
  }

  dropString(text: string): void {
    const body = this.#use();
    if (typeof text !== "string") refuse(this.#board, "dropString", text, "a string", body);
    this.#board.write(body, text);
  }

  isOverString(): boolean {
    return this.#textUnder(this.#look()) !== "";
  }

  isOverInt(): boolean {
    return isInt(this.#textUnder(this.#look()));
  }

  pickUpString(): string {
    const text = this.#textUnder(this.#use());
    if (text === "") this.#board.complain("pickUpString: no string to pick up!", this.#body);
    this.#board.write(this.#body, "");
    return text;
  }

  pickUpInt(): number {
    const text = this.#textUnder(this.#use());
    if (!isInt(text)) this.#board.complain("pickUpInt: no int to pick up!", this.#body);
    this.#board.write(this.#body, "");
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
    this.#board.jump(this.#body, x, y);
  }

  getHeading(): Direction {
    return DIRECTIONS[this.#look().heading];
  }

  setHeading(heading: Direction): void {
    const [body, index] = [this.#use(), DIRECTIONS.indexOf(heading)];
    const wanted = 'a Direction from "critter-grader/buggles"';
    if (index < 0) refuse(this.#board, "setHeading", heading, wanted, body);
    this.#board.face(body, index);
  }

  getColor(): Color {
    return this.#look().color;
  }

  setColor(color: Color): void {
    this.#board.setColor(this.#use(), paint(this.#board, "setColor", color, this.#body));
  }

  toString(): string {
    const { x, y, heading, color, brushDown } = this.#look();
    const paint = `java.awt.${Color.prototype.toString.call(color)}`;
    return `[position = (${x}, ${y}); heading = ${HEADINGS[heading]}; color = ${paint}; brushDown? ${brushDown}]`;
  }

  #use(): Body {
    spend();
    this.#board.use(this.#body);
    return this.#body;
  }

  #look(): Body {
    this.#board.answer(this.#use(), QUESTION.other);
    return this.#body;
  }

  #textUnder({ x, y }: Body): string {
    return this.#board.grid.textAt(x, y);
  }

  #walk(method: string, n: number, back: boolean): void {
    if (n === 0) this.#look();
    else if (n !== 1) whole(this.#board, method, n, this.#body);
    for (let left = n < 0 ? -n : n; left > 0; left--) {
      this.#board.step(this.#use(), back !== n < 0);
    }
  }
}
