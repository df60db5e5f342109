import { Board, type BuggleState } from "./board";
import { colorOf, type Grid, type Pose, type Scene } from "./grid";
import { type Log, OP, PHASE, RECORD } from "./log";

/** The world that a program is given. `pose` is absent where the program is itself a world. */
export interface StartingWorld {
  readonly grid: Grid;
  readonly pose?: Pose;
  readonly mayJump: boolean;
}

/** Replays what a host says a program did. It throws at anything that the rules do not allow. */
export class Replay {
  readonly board = new Board();
  readonly length: number;
  /** How many records have been played. */
  played = 0;
  /** How many records come before the student's method or world starts. */
  setupLength = 0;
  /** The graded buggle as it was when its method was called. */
  home?: Readonly<BuggleState>;
  /** What a program that is itself a world had laid out when its `run` began. */
  laidOut?: Scene;
  /** The buggle that the latest record concerns. */
  latest?: BuggleState;

  constructor(
    private readonly start: StartingWorld,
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
    const { board, start } = this;
    this.latest = undefined;
    switch (op) {
      case OP.begin:
        if (this.setupLength > 0) throw new Error("it began twice");
        this.setupLength = this.played;
        board.mayJump = start.mayJump;
        return board.begin(start.grid, start.pose);
      case OP.call:
        if (this.home || !board.graded) throw new Error("its method was called out of turn");
        board.call();
        this.setupLength = this.played;
        this.home = { ...board.graded };
        return;
      case OP.newBuggle:
        this.latest = board.addBuggle(a, b);
        return;
      case OP.phase:
        if (a === PHASE.run) this.laidOut ??= { grid: board.grid.copy(), buggles: board.poses() };
        return;
      case OP.complaint:
        this.latest = board.everyBuggle[who];
        return;
      default:
        return op < OP.newBuggle
          ? this.build(op, who, a, b)
          : this.act(op, board.everyBuggle[who], a, b);
    }
  }

  private build(op: number, detail: number, x: number, y: number): void {
    const { board } = this;
    if (this.start.pose && this.setupLength > 0) throw new Error("a buggle rebuilt its world");
    if (op === OP.reset) board.reset(x, y);
    else if (op === OP.wall) board.addWall(x, y, detail & 3);
    else if (op === OP.bagel) board.setBagel(x, y, detail === 1);
    else board.mark(x, y, colorOf(detail));
  }

  private act(op: number, buggle: BuggleState, a: number, b: number): void {
    const { board } = this;
    board.use((this.latest = buggle));
    switch (op) {
      case OP.step:
        return board.step(buggle, a === 1);
      case OP.turn:
        return board.turn(buggle, a);
      case OP.face:
        return board.face(buggle, a);
      case OP.color:
        return board.setColor(buggle, colorOf(a));
      case OP.brush:
        return board.setBrush(buggle, a === 1);
      case OP.paint:
        return board.paint(buggle, colorOf(a));
      case OP.dropBagel:
        return board.dropBagel(buggle);
      case OP.pickUpBagel:
        return board.pickUpBagel(buggle);
      case OP.write:
        return board.write(buggle, this.log.texts[a] ?? "");
      case OP.jump:
        return board.jump(buggle, a, b);
      default:
        if (board.answer(buggle, a) !== b) throw new Error("a buggle was given a wrong answer");
    }
  }
}
