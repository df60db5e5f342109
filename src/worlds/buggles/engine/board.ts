import { Color, rgbOf } from "../../../color";
import { DX, DY, EAST, Grid, LONGEST_SIDE, type Pose } from "./grid";
import { NOBODY, OP, QUERY } from "./log";

/** A complaint. The work done before it stays done. */
export class BuggleException extends Error {
  override name = "BuggleException";
}

/** One buggle's state. */
export interface BuggleState {
  readonly id: number;
  x: number;
  y: number;
  heading: number;
  color: Color;
  brushDown: boolean;
  /** The board's count when it was last used. A reset removes a buggle until it is used again. */
  resetCount: number;
}

export type Listener = (op: number, who: number, a: number | string, b: number) => void;

/** The rules of one world. Every change and complaint goes through here, and to the listener. */
export class Board {
  grid = new Grid();
  readonly everyBuggle: BuggleState[] = [];
  listener: Listener = () => {};
  mayJump = true;
  /** The buggle whose method the grader calls. */
  graded?: BuggleState;

  private start?: Grid;
  private startPose?: Pose;
  private resetCount = 0;

  /** Lays out a given world, which `reset` goes back to. The next buggle starts at `startPose`. */
  begin(start: Grid, startPose?: Pose): void {
    [this.start, this.startPose, this.grid] = [start, startPose, start.copy()];
    this.resetCount++;
    this.listener(OP.begin, NOBODY, 0, 0);
  }

  /** Readies the graded buggle for its method, whatever its constructor did with it. */
  call(): void {
    Object.assign(this.graded as BuggleState, this.startPose, { brushDown: false });
    this.listener(OP.call, NOBODY, 0, 0);
  }

  buggles(): BuggleState[] {
    return this.everyBuggle.filter(({ resetCount }) => resetCount === this.resetCount);
  }

  poses(): Pose[] {
    return this.buggles().map(({ x, y, heading }) => ({ x, y, heading }));
  }

  complain(message: string, buggle?: BuggleState): never {
    this.listener(OP.complaint, buggle?.id ?? NOBODY, message, 0);
    throw new BuggleException(message);
  }

  requireCell(method: string, x: number, y: number, buggle?: BuggleState): void {
    if (this.grid.contains(x, y)) return;
    this.complain(`${method}: Location not in grid -- Location(x=${x},y=${y})`, buggle);
  }

  reset(cols: number, rows: number): void {
    if (Math.min(cols, rows) < 1 || Math.max(cols, rows) > LONGEST_SIDE) {
      this.complain(`setDimensions: each side must be from 1 to ${LONGEST_SIDE}`);
    }
    const { start } = this;
    this.grid = start?.cols === cols && start.rows === rows ? start.copy() : new Grid(cols, rows);
    this.resetCount++;
    this.listener(OP.reset, NOBODY, cols, rows);
  }

  addWall(x: number, y: number, side: number): void {
    this.grid.setWall(x, y, side);
    this.listener(OP.wall, side, x, y);
  }

  setBagel(x: number, y: number, present: boolean): void {
    this.requireCell(present ? "addBagel" : "removeBagel", x, y);
    this.grid.setBagel(x, y, present);
    this.listener(OP.bagel, Number(present), x, y);
  }

  mark(x: number, y: number, color: Color): void {
    this.requireCell("markTrail", x, y);
    this.grid.paint(x, y, color);
    this.listener(OP.mark, rgbOf(color), x, y);
  }

  addBuggle(x: number, y: number): BuggleState {
    this.requireCell("Buggle", x, y);
    const id = this.everyBuggle.length;
    const buggle = {
      id,
      x,
      y,
      heading: EAST,
      color: Color.RED,
      brushDown: true,
      resetCount: this.resetCount,
    };
    if (this.startPose) this.graded ??= Object.assign(buggle, this.startPose);
    this.everyBuggle.push(buggle);
    this.listener(OP.newBuggle, id, x, y);
    return buggle;
  }

  /** Comes before each use of a buggle. */
  use(buggle: BuggleState): void {
    if (buggle.resetCount === this.resetCount) return;
    this.requireCell("Buggle", buggle.x, buggle.y, buggle);
    buggle.resetCount = this.resetCount;
  }

  step(buggle: BuggleState, back: boolean): void {
    const side = back ? buggle.heading ^ 2 : buggle.heading;
    if (this.grid.hasWall(buggle.x, buggle.y, side)) {
      this.complain(`${back ? "BACKWARD" : "FORWARD"}: Can't move through wall!`, buggle);
    }
    if (buggle.brushDown) this.grid.paint(buggle.x, buggle.y, buggle.color);
    buggle.x += DX[side];
    buggle.y += DY[side];
    this.listener(OP.step, buggle.id, back ? 1 : 0, 0);
  }

  /** Clockwise. */
  turn(buggle: BuggleState, quarters: number): void {
    buggle.heading = (buggle.heading + quarters) & 3;
    this.listener(OP.turn, buggle.id, quarters, 0);
  }

  face(buggle: BuggleState, heading: number): void {
    buggle.heading = heading & 3;
    this.listener(OP.face, buggle.id, heading, 0);
  }

  setColor(buggle: BuggleState, color: Color): void {
    buggle.color = color;
    this.listener(OP.color, buggle.id, rgbOf(color), 0);
  }

  setBrush(buggle: BuggleState, down: boolean): void {
    buggle.brushDown = down;
    this.listener(OP.brush, buggle.id, Number(down), 0);
  }

  paint(buggle: BuggleState, color: Color): void {
    this.grid.paint(buggle.x, buggle.y, color);
    this.listener(OP.paint, buggle.id, rgbOf(color), 0);
  }

  dropBagel(buggle: BuggleState): void {
    if (this.grid.hasBagel(buggle.x, buggle.y)) {
      this.complain("dropBagel: already a bagel in this cell!", buggle);
    }
    this.grid.setBagel(buggle.x, buggle.y);
    this.listener(OP.dropBagel, buggle.id, 0, 0);
  }

  pickUpBagel(buggle: BuggleState): void {
    if (!this.grid.hasBagel(buggle.x, buggle.y)) {
      this.complain("pickUpBagel: no bagel to pick up!", buggle);
    }
    this.grid.setBagel(buggle.x, buggle.y, false);
    this.listener(OP.pickUpBagel, buggle.id, 0, 0);
  }

  write(buggle: BuggleState, text: string): void {
    this.grid.write(buggle.x, buggle.y, text);
    this.listener(OP.write, buggle.id, text, 0);
  }

  jump(buggle: BuggleState, x: number, y: number): void {
    if (!this.mayJump) this.complain("SETPOSITION: Not allowed in this exercise", buggle);
    this.requireCell("SETPOSITION", x, y, buggle);
    [buggle.x, buggle.y] = [x, y];
    this.listener(OP.jump, buggle.id, x, y);
  }

  answer(buggle: BuggleState, query: number): number {
    let answer = 0;
    if (query === QUERY.wall) answer = +this.grid.hasWall(buggle.x, buggle.y, buggle.heading);
    else if (query === QUERY.bagel) answer = +this.grid.hasBagel(buggle.x, buggle.y);
    else if (query === QUERY.color) answer = rgbOf(this.grid.colorAt(buggle.x, buggle.y));
    this.listener(OP.query, buggle.id, query, answer);
    return answer;
  }
}
