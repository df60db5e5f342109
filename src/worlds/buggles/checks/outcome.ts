import { HostError } from "../../../hosts/fault";
import type { Exercise, Trial } from "../assignment/exercise";
import type { Body } from "../engine/board";
import type { Grid } from "../engine/grid";
import { Replay } from "../engine/replay";
import type { Ending, Performance } from "../hosted/performances";

/** How deep a stack gets varies from run to run, so only the start of such a run is shown. */
export const SHOWN_BEFORE_OVERFLOW = 200;

/** How one world ended, by the grader's own engine. */
export interface Outcome {
  readonly ending: Ending;
  /** How many records of the log lead here. */
  readonly played: number;
  readonly cutShort: boolean;
  /** Its method called on no buggle at all. */
  readonly idle: boolean;
  readonly grid: Grid;
  readonly buggles: readonly Body[];
  /** The grader's buggle, when its method was called and at the end. */
  readonly home?: Body;
  readonly subject?: Body;
  /** The buggle that acted last. */
  readonly latest?: Body;
}

export function outcomeOf(
  { mayJump }: Pick<Exercise, "mayJump">,
  trial: Trial,
  { ending, log }: Performance,
): Outcome {
  const replay = new Replay({ ...trial, mayJump }, log);
  const overflowed = ending.kind === "fault" && ending.fault.kind === "recursion";
  try {
    replay.playTo(overflowed ? SHOWN_BEFORE_OVERFLOW : undefined);
  } catch (error) {
    const why = (error as Error).message;
    throw new HostError(`What the program did in ${trial.name} cannot be played again: ${why}`);
  }
  const { board, played, opening, home, latest } = replay;
  if (ending.kind === "returned" && (opening === 0 || (trial.pose && !home))) {
    throw new HostError(`The host kept no record of ${trial.name}.`);
  }
  const began = opening > 0;
  return {
    ending,
    played,
    cutShort: played < replay.length,
    idle: played === opening,
    grid: began ? board.grid : trial.grid,
    buggles: began ? board.buggles() : [],
    home,
    subject: board.subject,
    latest,
  };
}
