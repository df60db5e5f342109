import { HostError } from "../../../hosts/fault";
import { by } from "../../../order";
import { type Exercise, namedInWords, type TestWorld } from "../model/exercise";
import type { BuggleState } from "../engine/board";
import type { Grid, Scene } from "../engine/grid";
import { Replay } from "../engine/replay";
import type { Ending, Execution } from "./executions";

/** How deep a stack gets varies from run to run, so only the start of such a run is shown. */
export const SHOWN_BEFORE_OVERFLOW = 200;

/** How one world ended, according to the grader's own engine. */
export interface FinalState {
  readonly ending: Ending;
  /** How many records of the log lead here. */
  readonly played: number;
  readonly cutShort: boolean;
  /** Its method called on no buggle at all. */
  readonly idle: boolean;
  readonly grid: Grid;
  readonly buggles: readonly BuggleState[];
  /** What a program that is itself a world had laid out when its `run` began. */
  readonly laidOut?: Scene;
  /** The parameters that the world gives, and that no `ParameterFrame` of the program has. */
  readonly unknownParameters: readonly string[];
  /** The grader's buggle, when its method was called and at the end. */
  readonly home?: BuggleState;
  readonly graded?: BuggleState;
  /** The buggle that acted last. */
  readonly latest?: BuggleState;
}

export function finalStateOf(
  { mayJump }: Pick<Exercise, "mayJump">,
  world: TestWorld,
  { ending, log, parameters, results }: Execution,
): FinalState {
  const replay = new Replay({ ...world, mayJump }, log);
  const overflowed = ending.kind === "fault" && ending.fault.kind === "recursion";
  try {
    replay.playTo(overflowed ? SHOWN_BEFORE_OVERFLOW : undefined);
  } catch (error) {
    const why = (error as Error).message;
    throw new HostError(`What the program did in ${world.name} cannot be played again: ${why}`);
  }
  const { board, played, setupLength, home, latest } = replay;
  if (ending.kind === "returned" && (setupLength === 0 || (world.pose && !home))) {
    throw new HostError(`The host kept no record of ${world.name}.`);
  }
  const began = setupLength > 0;
  // The value of a world is the results in its `ParameterFrame`.
  const hasResults = ending.kind === "returned" && !world.pose && results.length > 0;
  const known = new Map(parameters);
  return {
    ending: hasResults
      ? { ...ending, value: namedInWords(results.toSorted(by(([name]) => name))) }
      : ending,
    laidOut: replay.laidOut,
    unknownParameters: (world.parameters ?? []).flatMap(([name]) =>
      known.has(name) ? [] : [name],
    ),
    played,
    cutShort: played < replay.length,
    idle: played === setupLength,
    grid: began ? board.grid : world.grid,
    buggles: began ? board.buggles() : [],
    home,
    graded: board.graded,
    latest,
  };
}
