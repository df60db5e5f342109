import { subSeed } from "../../../chance";
import { Color } from "../../../color";
import { AssignmentProblem, type Validation, type Run } from "../../../grading/world";
import { counted } from "../../../wording";
import { type TestCase, passes } from "../checks/comparison";
import type { FinalState } from "../remote/final-state";
import { casesOf, ModelProblem, solvedByModel } from "../checks/test-cases";
import type { Aspect, Exercise, Goal } from "../model/exercise";

/** The state of a program that reaches this goal, or stays where it starts. */
function stateAt({ pose }: TestCase, { grid, end, value }: Goal, home: boolean): FinalState {
  const start = pose && { ...pose, id: 0, color: Color.RED, brushDown: false, resetCount: 0 };
  const graded = start && { ...start, ...(!home && end && { x: end.x, y: end.y }) };
  const ending = { kind: "returned", value } as const;
  return {
    ending,
    played: 0,
    cutShort: false,
    idle: false,
    grid,
    buggles: [],
    home: start,
    graded,
  };
}

/** The same state, wrong in one way only. */
function mutated(state: FinalState, aspect: Aspect): FinalState {
  const { graded } = state;
  const grid = state.grid.copy();
  grid.setBagel(grid.cols, grid.rows, !grid.hasBagel(grid.cols, grid.rows));
  const changes: Record<Aspect, Partial<FinalState>> = {
    cells: { grid },
    home: { graded: graded && { ...graded, heading: graded.heading ^ 2 } },
    position: { graded: graded && { ...graded, x: graded.x + 1 } },
    value: { ending: { kind: "returned", value: "an object" } },
  };
  return { ...state, ...changes[aspect] };
}

async function validate(exercise: Exercise, run: Run): Promise<string[]> {
  const { name, aspects, model } = exercise;
  const fail = (message: string): never => {
    throw new AssignmentProblem(["exercises", name], message);
  };
  const cases = await casesOf(exercise, run);
  const worlds = counted(cases.length, "world");
  const shown: string[] = [];
  if (model !== undefined) {
    const again = { ...run, seed: subSeed(run.seed, "again") };
    await solvedByModel(exercise, cases, run);
    await solvedByModel(exercise, cases, again).catch((error: unknown) => {
      if (!(error instanceof ModelProblem)) throw error;
      throw new ModelProblem(exercise, `What the model does depends on chance. ${error.message}`);
    });
    shown.push(`${name}: the model solution passes in ${worlds}, whatever chance it draws.`);
  }

  const home = aspects.includes("home");
  const always = (goalOf: (world: TestCase) => Goal): boolean =>
    cases.every((world) => passes(aspects, world, stateAt(world, goalOf(world), home)));
  if (!always(({ goal }) => goal)) fail("The buggle cannot end both at home and where expected.");
  for (const world of cases) {
    const right = stateAt(world, world.goal, home);
    const blind = aspects.find((aspect) => passes([aspect], world, mutated(right, aspect)));
    if (blind) fail(`In ${world.name}, ${name}/${blind} passes a wrong answer.`);
  }
  shown.push(`${name}: in ${worlds}, the expected ending passes and each check fails a wrong one.`);

  if (always(({ grid, pose }) => ({ grid, end: pose, value: "nothing" }))) {
    fail("A program that does nothing passes every world. Add one that needs work.");
  }
  shown.push(`${name}: a program that does nothing fails.`);
  shown.push(
    always(() => cases[0].goal)
      ? `${name}: every world ends the same way, so a hard-coded answer passes.`
      : `${name}: a program that hard-codes one world's ending fails.`,
  );
  return shown;
}

export async function validateExercises(
  exercises: readonly Exercise[],
  run: Run,
): Promise<Validation> {
  const shown: string[] = [];
  const problems: AssignmentProblem[] = [];
  for (const exercise of exercises) {
    try {
      shown.push(...(await validate(exercise, run)));
    } catch (error) {
      if (!(error instanceof AssignmentProblem)) throw error;
      problems.push(error);
    }
  }
  return { shown, problems };
}
