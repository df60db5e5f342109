import type { SourceLine } from "../../../source/file";
import { quote } from "../../../wording";
import type { BuggleState } from "../engine/board";
import { colorName } from "../engine/colors";
import { colorOf, Grid, HEADINGS } from "../engine/grid";
import { OP, PHASE, QUERY, RECORD } from "../engine/log";
import { Replay } from "../engine/replay";
import type { Trace } from "../watch/messages";

export interface Frame {
  readonly grid: Grid;
  readonly buggles: readonly BuggleState[];
  /** The call that led here, and its line. */
  readonly caption: string;
  readonly at?: SourceLine;
}

function captionOf([op, who, a, b]: readonly number[], texts: readonly string[]): string {
  const color = (): string => colorName(colorOf(a));
  switch (op) {
    case OP.reset:
      return `the world is cleared, at ${a}x${b}`;
    case OP.wall:
      return "a wall is added";
    case OP.bagel:
      return `${who === 1 ? "addBagel" : "removeBagel"}(${a}, ${b})`;
    case OP.mark:
      return `markTrail at (${a},${b})`;
    case OP.newBuggle:
      return "new Buggle";
    case OP.step:
      return a === 1 ? "a step backward" : "a step forward";
    case OP.turn:
      return a === 1 ? "right()" : "left()";
    case OP.face:
      return `setHeading(${HEADINGS[a]})`;
    case OP.color:
      return `setColor(${color()})`;
    case OP.brush:
      return a === 1 ? "brushDown()" : "brushUp()";
    case OP.paint:
      return `paintCell(${color()})`;
    case OP.dropBagel:
      return "dropBagel()";
    case OP.pickUpBagel:
      return "pickUpBagel()";
    case OP.write:
      return texts[a] === "" ? "the text is picked up" : `${quote(texts[a])} is dropped`;
    case OP.jump:
      return `setPosition(${a}, ${b})`;
    case OP.complaint:
      return texts[a];
    default:
      if (a === QUERY.other) return "the buggle is asked a question";
      if (a === QUERY.color) return `getCellColor() is ${colorName(colorOf(b))}`;
      return `${a === QUERY.wall ? "isFacingWall" : "isOverBagel"}() is ${b === 1}`;
  }
}

/** How many records have been played at the start, and after each step. */
function stopsIn({ records }: Trace, { setupLength, length }: Replay): number[] {
  if (setupLength === 0) return [length];
  const opAt = (index: number): number => records[index * RECORD];
  const all = Array.from({ length: length - setupLength }, (_, index) => setupLength + index);
  const steps = all.filter((index) => opAt(index) !== OP.phase);
  const firstBuggle = steps.find((index) => opAt(index) >= OP.newBuggle) ?? length;
  const [setup, run] = [PHASE.setup, PHASE.run].map(
    (phase) =>
      all.find((index) => opAt(index) === OP.phase && records[index * RECORD + 2] === phase) ??
      length,
  );
  // The start is what a world lays out before `run`, unless the drawing is somewhere else.
  const first = setup < firstBuggle && steps.some((index) => index > run) ? run : firstBuggle;
  return [first, ...steps.filter((index) => index >= first).map((index) => index + 1)];
}

/** The world at any step of a trace. Going back replays the trace from the start. */
export class FrameBuffer {
  readonly steps: number;
  private readonly stops: readonly number[];
  private replay: Replay;

  constructor(private readonly trace: Trace) {
    this.replay = this.newReplay().playTo();
    this.stops = stopsIn(trace, this.replay);
    this.steps = this.stops.length - 1;
  }

  frameAt(step: number): Frame {
    const { records, texts, sites, grid } = this.trace;
    const end = this.stops[step];
    if (end < this.replay.played) this.replay = this.newReplay();
    const { board, setupLength } = this.replay.playTo(end);
    if (setupLength === 0) return { grid: Grid.from(grid), buggles: [], caption: "the start" };
    const world = { grid: board.grid, buggles: board.buggles() };
    if (step === 0) return { ...world, caption: "the start" };
    const record = records.slice((end - 1) * RECORD, end * RECORD);
    return { ...world, caption: captionOf(record, texts), at: sites[record[4]] ?? undefined };
  }

  private newReplay(): Replay {
    return new Replay({ ...this.trace, grid: Grid.from(this.trace.grid) }, this.trace);
  }
}
