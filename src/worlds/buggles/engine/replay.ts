import { Board, type Body } from "./board";
import { colorOf, type Grid, type Pose } from "./grid";
import { type Log, OP, RECORD } from "./log";

/** The world that a program is given. `pose` is absent where the program is itself a world. */
export interface Scene {
  readonly grid: Grid;
  readonly pose?: Pose;
  readonly mayJump: boolean;
}

/** Does again what a host says a program did. It throws at anything that the rules do not allow. */
export class Replay {
  readonly board = new Board();
  readonly length: number;
  /** How many records have been played. */
  played = 0;
  /** How many records came before the program proper. */
  opening = 0;
  /** The subject as it was when its method was called. */
  home?: Readonly<Body>;
  /** The buggle that the latest record concerns. */
  latest?: Body;

  constructor(
    private readonly scene: Scene,
    private readonly log: Log,
  ) {
    this.length = Math.floor(log.records.length / RECORD);
  }

  playTo(end = this.length): this {
    const { records } = this.log;
    while (this.played < Math.min(end, this.length)) {
      const at = RECORD * this.played++;
      this.play(records[at], records[at + 1], records[at + 2], records[at + 3]);
    }
    return this;
  }

  private play(op: number, who: number, a: number, b: number): void {
    const { board, scene } = this;
    this.latest = undefined;
    switch (op) {
      case OP.begin:
        if (this.opening > 0) throw new Error("it began twice");
        this.opening = this.played;
        board.mayJump = scene.mayJump;
        return board.begin(scene.grid, scene.pose);
      case OP.call:
        if (this.home || !board.subject) throw new Error("its method was called out of turn");
        board.call();
        this.opening = this.played;
        this.home = { ...board.subject };
        return;
      case OP.born:
        this.latest = board.bear(a, b);
        return;
      case OP.complaint:
        this.latest = board.bodies[who];
        return;
      default:
        return op < OP.born ? this.build(op, who, a, b) : this.act(op, board.bodies[who], a, b);
    }
  }

  private build(op: number, detail: number, x: number, y: number): void {
    const { board } = this;
    if (this.scene.pose && this.opening > 0) throw new Error("a buggle rebuilt its world");
    if (op === OP.reset) board.reset(x, y);
    else if (op === OP.wall) board.addWall(x, y, detail & 3);
    else if (op === OP.bagel) board.setBagel(x, y, detail === 1);
    else board.mark(x, y, colorOf(detail));
  }

  private act(op: number, body: Body, a: number, b: number): void {
    const { board } = this;
    board.use((this.latest = body));
    switch (op) {
      case OP.step:
        return board.step(body, a === 1);
      case OP.turn:
        return board.turn(body, a);
      case OP.face:
        return board.face(body, a);
      case OP.color:
        return board.setColor(body, colorOf(a));
      case OP.brush:
        return board.setBrush(body, a === 1);
      case OP.paint:
        return board.paint(body, colorOf(a));
      case OP.dropBagel:
        return board.dropBagel(body);
      case OP.pickUpBagel:
        return board.pickUpBagel(body);
      case OP.write:
        return board.write(body, this.log.texts[a] ?? "");
      case OP.jump:
        return board.jump(body, a, b);
      default:
        if (board.answer(body, a) !== b) throw new Error("a buggle was given a wrong answer");
    }
  }
}
