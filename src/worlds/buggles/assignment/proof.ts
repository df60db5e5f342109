import { subSeed } from "../../../chance";
import { Color } from "../../../color";
import { AssignmentProblem, type Validation, type Run } from "../../../grading/world";
import { counted } from "../../../wording";
import { type Case, passes } from "../checks/comparison";
import type { Outcome } from "../checks/outcome";
import { casesOf, ModelProblem, solvedByModel } from "./cases";
import type { Aspect, Exercise, Goal } from "./exercise";

/** The outcome of a program that reaches this goal, or stays where it starts. */
function outcomeAt({ pose }: Case, { grid, end, value }: Goal, home: boolean): Outcome {
  const start = pose && { ...pose, id: 0, color: Color.RED, brushDown: false, era: 0 };
  const subject = start && { ...start, ...(!home && end && { x: end.x, y: end.y }) };
  const ending = { kind: "returned", value } as const;
  return {
    ending,
    played: 0,
    cutShort: false,
    idle: false,
    grid,
    buggles: [],
    home: start,
    subject,
  };
}

/** The same outcome, wrong in one way only. */
function spoiled(outcome: Outcome, aspect: Aspect): Outcome {
  const { subject } = outcome;
  const grid = outcome.grid.copy();
  grid.setBagel(grid.cols, grid.rows, !grid.hasBagel(grid.cols, grid.rows));
  const changes: Record<Aspect, Partial<Outcome>> = {
    cells: { grid },
    home: { subject: subject && { ...subject, heading: subject.heading ^ 2 } },
    position: { subject: subject && { ...subject, x: subject.x + 1 } },
    value: { ending: { kind: "returned", value: "an object" } },
  };
  return { ...outcome, ...changes[aspect] };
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
  const always = (goalOf: (world: Case) => Goal): boolean =>
    cases.every((world) => passes(aspects, world, outcomeAt(world, goalOf(world), home)));
  if (!always(({ goal }) => goal)) fail("The buggle cannot end both at home and where expected.");
  for (const world of cases) {
    const right = outcomeAt(world, world.goal, home);
    const blind = aspects.find((aspect) => passes([aspect], world, spoiled(right, aspect)));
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

export async function proofOf(exercises: readonly Exercise[], run: Run): Promise<Validation> {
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
