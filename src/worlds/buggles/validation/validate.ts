import { subSeed } from "../../../chance";
import { Color } from "../../../color";
import { AssignmentProblem, type Validation, type Run } from "../../../grading/world";
import type { SourceFile } from "../../../source/file";
import { counted } from "../../../wording";
import { type TestCase, passes } from "../checks/comparison";
import type { FinalState } from "../remote/final-state";
import { casesOf, ModelProblem, solvedByModel } from "../checks/test-cases";
import { differenceLines } from "../engine/differences";
import { type Aspect, type Exercise, type Goal, startOf } from "../model/exercise";

/** The state of a program that reaches this goal, or stays where it starts. */
function stateAt(world: TestCase, goal: Goal, home: boolean): FinalState {
  const { pose } = world;
  const { grid = world.grid, end, value = "nothing" } = goal;
  const start = pose && { ...pose, id: 0, color: Color.RED, brushDown: false, resetCount: 0 };
  const graded = start && { ...start, ...(!home && end && { x: end.x, y: end.y }) };
  const ending = { kind: "returned", value } as const;
  return {
    ending,
    played: 0,
    cutShort: false,
    idle: false,
    unknownParameters: [],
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

/** Shows that the model's endings do not depend on the chance that it draws. */
async function validateModel(
  exercise: Exercise,
  supplied: readonly SourceFile[],
  cases: readonly TestCase[],
  run: Run,
): Promise<string> {
  const passing = `${exercise.name}: the model solution passes in ${counted(cases.length, "world")}`;
  const again = { ...run, seed: subSeed(run.seed, "again") };
  const first = await solvedByModel(exercise, supplied, cases, run);
  if (exercise.isSupplied && cases.some(({ laidOut }) => laidOut)) {
    const unsolved = cases.map((world) => ({ ...world, goal: undefined }));
    const starts = (await solvedByModel(exercise, supplied, unsolved, again)).map(startOf);
    if (first.some((one, at) => differenceLines(startOf(one).grid, starts[at].grid).length > 0))
      return `${passing}, which the course's class lays out from the seed.`;
  }
  await solvedByModel(exercise, supplied, cases, again).catch((error: unknown) => {
    if (!(error instanceof ModelProblem)) throw error;
    throw new ModelProblem(exercise, `What the model does depends on chance. ${error.message}`);
  });
  return `${passing}, whatever chance it draws.`;
}

async function validate(
  exercise: Exercise,
  supplied: readonly SourceFile[],
  run: Run,
): Promise<string[]> {
  const { name, aspects, model } = exercise;
  if (exercise.recording) return [`${name} is a recording, which can be read.`];
  const fail = (message: string): never => {
    throw new AssignmentProblem(["exercises", name], message);
  };
  const cases = await casesOf(exercise, supplied, run);
  const worlds = counted(cases.length, "world");
  const shown = model === undefined ? [] : [await validateModel(exercise, supplied, cases, run)];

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

  if (always((world) => ({ grid: startOf(world).grid, end: world.pose }))) {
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
  supplied: readonly SourceFile[],
  run: Run,
): Promise<Validation> {
  const shown: string[] = [];
  const problems: AssignmentProblem[] = [];
  for (const exercise of exercises) {
    try {
      shown.push(...(await validate(exercise, supplied, run)));
    } catch (error) {
      if (!(error instanceof AssignmentProblem)) throw error;
      problems.push(error);
    }
  }
  return { shown, problems };
}
