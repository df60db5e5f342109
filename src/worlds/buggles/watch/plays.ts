import type { Program } from "../../../hosts/host";
import { explainEnding } from "../checks/endings";
import { OP, PHASE, RECORD } from "../engine/log";
import type { Exercise, TestWorld } from "../model/exercise";
import { MAIN } from "../protocol/messages";
import { execute, type ExecuteOptions, type Execution } from "../remote/executions";
import { type FinalState, finalStateOf } from "../remote/final-state";
import { hasMain, mainOf } from "./choices";

/** Noting the lines of fewer records than this cannot be what makes a program too slow. */
const QUICKLY_TRACED = 1000;

/** One run, for the page. */
export interface Play {
  readonly exercise: Exercise;
  readonly world: TestWorld;
  readonly execution: Execution;
  readonly state: FinalState;
  readonly output: string;
}

async function play(
  program: Program,
  exercise: Exercise,
  world: TestWorld,
  seed: string,
): Promise<Play> {
  const once = async (options: Partial<ExecuteOptions>): Promise<Play> => {
    const { executions, output } = await execute(program, exercise, [world], { seed, ...options });
    const [execution] = executions;
    return { exercise, world, execution, state: finalStateOf(exercise, world, execution), output };
  };
  const traced = await once({ traced: true });
  const { ending } = traced.execution;
  if (ending.kind !== "stopped" || ending.records === 0) return traced;
  if (ending.records >= QUICKLY_TRACED) {
    const untraced = await once({});
    if (untraced.execution.ending.kind !== "stopped") return untraced;
  }
  // The log was lost with the host. The same seed gives the same run, which is ended in time.
  const again = await once({ traced: true, stopAfter: ending.records });
  const execution = { ...again.execution, ending };
  return { ...traced, execution, state: finalStateOf(exercise, world, execution) };
}

/** How often buggles were used while a world ran, and at any other time. */
export function stepsIn({ execution }: Play): {
  inWorld: number;
  outside: number;
  ranWorld: boolean;
} {
  const { records } = execution.log;
  const steps = { inWorld: 0, outside: 0, ranWorld: false };
  let running = false;
  for (let at = 0; at < records.length; at += RECORD) {
    if (records[at] === OP.phase) {
      running = records[at + 2] !== PHASE.ended;
      steps.ranWorld = true;
    } else if (records[at] >= OP.mark) steps[running ? "inWorld" : "outside"]++;
  }
  return steps;
}

/**
 * Runs the exercise, or the class's `main` where that holds the drawing. The notes say why what is
 * in `main` is not shown.
 */
export async function playWithMain(
  program: Program,
  exercise: Exercise,
  world: TestWorld,
  seed: string,
): Promise<{ shown: Play; notes: string[] }> {
  const { declaration } = program;
  const own = await play(program, exercise, world, seed);
  const isStopped = own.state.ending.kind === "stopped";
  if (exercise.method.name === MAIN || exercise.isSupplied || isStopped || !hasMain(declaration))
    return { shown: own, notes: [] };

  const asMain = mainOf(exercise.name);
  const main = await play(
    program,
    asMain,
    { ...asMain.fixed[0], parameters: world.parameters },
    seed,
  );
  const { outside, ranWorld } = stepsIn(main);
  // A main that does not compile is left out of the program, whose own notes say so.
  const isLeftOut = program.notes.some((note) => note.includes("main method"));
  const call = `${exercise.method.name}()`;
  const subject = declaration.file.language === "java" ? "main" : "the code outside your class";
  if (exercise.aspects.length > 0) {
    const note = `What ${subject} draws is not shown, because the grader looks only at ${call}.`;
    return { shown: own, notes: outside > 0 ? [note] : [] };
  }
  const failure =
    ranWorld || isLeftOut ? undefined : explainEnding(asMain, declaration, main.state);
  const isEmpty = stepsIn(own).inWorld === 0 && own.state.ending.kind === "returned";
  if (outside > 0 ? ranWorld || isEmpty : failure && isEmpty) return { shown: main, notes: [] };
  if (outside > 0) {
    const note = `This shows ${call}. What ${subject} draws is left out, because it does not call runAsApplication.`;
    return { shown: own, notes: [note] };
  }
  return {
    shown: own,
    notes: failure ? [`This shows ${call}, because main fails. ${failure.message}`] : [],
  };
}
