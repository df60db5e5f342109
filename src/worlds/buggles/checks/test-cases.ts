import { existsSync } from "node:fs";
import { digestOf } from "../../../grading/scoring";
import { AssignmentProblem, type Run } from "../../../grading/world";
import { readSubmission } from "../../../intake/single";
import { compare, type TestCase } from "./comparison";
import { explainEnding } from "./endings";
import { finalStateOf } from "../remote/final-state";
import { buggleCatalogue, findClass, programOf } from "../remote/programs";
import { execute } from "../remote/executions";
import type { Exercise, TestWorld } from "../model/exercise";
import { generateWorlds } from "../generation/test-worlds";

/** The model solution cannot be used. The details may quote its code, so students never see them. */
export class ModelProblem extends AssignmentProblem {
  constructor(
    readonly exercise: Exercise,
    details: string,
  ) {
    super(["exercises", exercise.name, "model"], details);
  }
}

/** Runs the model solution in each world. A world with no goal takes the model's ending as one. */
export async function solvedByModel(
  exercise: Exercise,
  worlds: readonly TestWorld[],
  { hosts, seed }: Run,
): Promise<TestCase[]> {
  const fail = (details: string): never => {
    throw new ModelProblem(exercise, details);
  };
  const model = exercise.model as string;
  if (!existsSync(model)) fail(`There is no ${model}.`);
  const submission = await readSubmission(model);
  const catalogue = await buggleCatalogue(submission);
  const built = await programOf(hosts, catalogue, findClass(submission, catalogue, exercise.name));
  if ("verdict" in built) return fail(submission.unreadable ?? built.verdict.message ?? "");
  const { executions } = await execute(built.program, exercise, worlds, { seed });
  return executions.map((execution, index) => {
    const world = worlds[index];
    const state = finalStateOf(exercise, world, execution);
    const { ending, grid, graded } = state;
    if (ending.kind !== "returned") {
      const runFailure = explainEnding(exercise, built.program.declaration, state);
      return fail(`The model fails in ${world.name}. ${runFailure?.message}`);
    }
    const end = graded && { x: graded.x, y: graded.y };
    const solved = { ...world, goal: world.goal ?? { grid, end, value: ending.value } };
    const lines = exercise.aspects.flatMap((aspect) => compare(aspect, solved, state).lines);
    if (lines.length > 0) fail([`The model fails in ${world.name}.`, ...lines].join("\n"));
    return solved;
  });
}

/** Every world of an exercise, smallest first, with how it should end. */
export async function casesOf(exercise: Exercise, run: Run): Promise<TestCase[]> {
  const worlds = generateWorlds(exercise, run.seed);
  const known = worlds.every(({ goal }) => goal !== undefined);
  return known ? (worlds as TestCase[]) : solvedByModel(exercise, worlds, run);
}

/** A model that is missing is left for grading to report. */
export async function digestOfModels(exercises: readonly Exercise[]): Promise<string> {
  const models = exercises.flatMap(({ model }) => (model && existsSync(model) ? [model] : []));
  const read = await Promise.all(models.map((model) => readSubmission(model)));
  return read.map(digestOf).join();
}
