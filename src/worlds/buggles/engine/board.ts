import { Color } from "../../../color";
import { DX, DY, EAST, Grid, LONGEST_SIDE, type Pose, rgbOf } from "./grid";
import { NOBODY, OP, QUESTION } from "./log";

/** A complaint. The work done before it stays done. */
export class BuggleException extends Error {
  override name = "BuggleException";
}

/** One buggle's state. */
export interface Body {
  readonly id: number;
  x: number;
  y: number;
  heading: number;
  color: Color;
  brushDown: boolean;
  /** `reset()` takes a buggle off the board. It comes back if it is used again. */
  era: number;
}

export type Listener = (op: number, who: number, a: number | string, b: number) => void;

/** The rules of one world. Every change and complaint goes through here, and to the listener. */
export class Board {
  grid = new Grid();
  readonly bodies: Body[] = [];
  listener: Listener = () => {};
  mayJump = true;
  /** The buggle that `begin` kept a place for. */
  subject?: Body;

  private start?: Grid;
  private entrance?: Pose;
  private era = 0;

  /** Lays out a given world, which `reset` goes back to. The next buggle starts at `entrance`. */
  begin(start: Grid, entrance?: Pose): void {
    [this.start, this.entrance, this.grid] = [start, entrance, start.copy()];
    this.era++;
    this.listener(OP.begin, NOBODY, 0, 0);
  }

  /** Readies the subject for its method, whatever its constructor did with it. */
  call(): void {
    Object.assign(this.subject as Body, this.entrance, { brushDown: false });
    this.listener(OP.call, NOBODY, 0, 0);
  }

  buggles(): Body[] {
    return this.bodies.filter(({ era }) => era === this.era);
  }

  complain(message: string, body?: Body): never {
    this.listener(OP.complaint, body?.id ?? NOBODY, message, 0);
    throw new BuggleException(message);
  }

  requireCell(method: string, x: number, y: number, body?: Body): void {
    if (this.grid.contains(x, y)) return;
    this.complain(`${method}: Location not in grid -- Location(x=${x},y=${y})`, body);
  }

  reset(cols: number, rows: number): void {
    if (Math.min(cols, rows) < 1 || Math.max(cols, rows) > LONGEST_SIDE) {
      this.complain(`setDimensions: each side must be from 1 to ${LONGEST_SIDE}`);
    }
    const { start } = this;
    this.grid = start?.cols === cols && start.rows === rows ? start.copy() : new Grid(cols, rows);
    this.era++;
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

  bear(x: number, y: number): Body {
    this.requireCell("Buggle", x, y);
    const id = this.bodies.length;
    const body = { id, x, y, heading: EAST, color: Color.RED, brushDown: true, era: this.era };
    if (this.entrance) this.subject ??= Object.assign(body, this.entrance);
    this.bodies.push(body);
    this.listener(OP.born, id, x, y);
    return body;
  }

  /** Comes before each use of a buggle. */
  use(body: Body): void {
    if (body.era === this.era) return;
    this.requireCell("Buggle", body.x, body.y, body);
    body.era = this.era;
  }

  step(body: Body, back: boolean): void {
    const side = back ? body.heading ^ 2 : body.heading;
    if (this.grid.hasWall(body.x, body.y, side)) {
      this.complain(`${back ? "BACKWARD" : "FORWARD"}: Can't move through wall!`, body);
    }
    if (body.brushDown) this.grid.paint(body.x, body.y, body.color);
    body.x += DX[side];
    body.y += DY[side];
    this.listener(OP.step, body.id, back ? 1 : 0, 0);
  }

  /** Clockwise. */
  turn(body: Body, quarters: number): void {
    body.heading = (body.heading + quarters) & 3;
    this.listener(OP.turn, body.id, quarters, 0);
  }

  face(body: Body, heading: number): void {
    body.heading = heading & 3;
    this.listener(OP.face, body.id, heading, 0);
  }

  setColor(body: Body, color: Color): void {
    body.color = color;
    this.listener(OP.color, body.id, rgbOf(color), 0);
  }

  setBrush(body: Body, down: boolean): void {
    body.brushDown = down;
    this.listener(OP.brush, body.id, Number(down), 0);
  }

  paint(body: Body, color: Color): void {
    this.grid.paint(body.x, body.y, color);
    this.listener(OP.paint, body.id, rgbOf(color), 0);
  }

  dropBagel(body: Body): void {
    if (this.grid.hasBagel(body.x, body.y)) {
      this.complain("dropBagel: already a bagel in this cell!", body);
    }
    this.grid.setBagel(body.x, body.y);
    this.listener(OP.dropBagel, body.id, 0, 0);
  }

  pickUpBagel(body: Body): void {
    if (!this.grid.hasBagel(body.x, body.y)) {
      this.complain("pickUpBagel: no bagel to pick up!", body);
    }
    this.grid.setBagel(body.x, body.y, false);
    this.listener(OP.pickUpBagel, body.id, 0, 0);
  }

  write(body: Body, text: string): void {
    this.grid.write(body.x, body.y, text);
    this.listener(OP.write, body.id, text, 0);
  }

  jump(body: Body, x: number, y: number): void {
    if (!this.mayJump) this.complain("SETPOSITION: Not allowed in this exercise", body);
    this.requireCell("SETPOSITION", x, y, body);
    [body.x, body.y] = [x, y];
    this.listener(OP.jump, body.id, x, y);
  }

  answer(body: Body, question: number): number {
    let answer = 0;
    if (question === QUESTION.wall) answer = +this.grid.hasWall(body.x, body.y, body.heading);
    else if (question === QUESTION.bagel) answer = +this.grid.hasBagel(body.x, body.y);
    else if (question === QUESTION.color) answer = rgbOf(this.grid.colorAt(body.x, body.y));
    this.listener(OP.question, body.id, question, answer);
    return answer;
  }
}
