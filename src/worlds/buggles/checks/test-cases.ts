import { existsSync } from "node:fs";
import { digestOf } from "../../../grading/scoring";
import { AssignmentProblem, type Run } from "../../../grading/world";
import { readSubmission } from "../../../intake/single";
import type { Submission } from "../../../intake/submission";
import type { SourceFile } from "../../../source/file";
import { listOf, quote } from "../../../wording";
import { compare, type TestCase } from "./comparison";
import { explainEnding } from "./endings";
import { type BuggleCatalogue, buggleCatalogue } from "../remote/catalogue";
import { finalStateOf } from "../remote/final-state";
import { findClass, programOf } from "../remote/programs";
import { execute } from "../remote/executions";
import type { Exercise, TestWorld } from "../model/exercise";
import { generateWorlds, smallestFirst } from "../generation/test-worlds";

/** The model solution cannot be used. The details may quote its code, so students never see them. */
export class ModelProblem extends AssignmentProblem {
  constructor(
    readonly exercise: Exercise,
    details: string,
  ) {
    super(["exercises", exercise.name, "model"], details);
  }
}

export async function readModel(
  exercise: Exercise,
  supplied: readonly SourceFile[],
): Promise<{ submission: Submission; catalogue: BuggleCatalogue }> {
  const model = exercise.model as string;
  if (!existsSync(model)) throw new ModelProblem(exercise, `There is no ${model}.`);
  const submission = await readSubmission(model);
  return { submission, catalogue: await buggleCatalogue(submission, supplied) };
}

/** Runs the model solution in each world. A world with no goal takes the model's ending as one. */
export async function solvedByModel(
  exercise: Exercise,
  supplied: readonly SourceFile[],
  worlds: readonly TestWorld[],
  { hosts, seed }: Run,
): Promise<TestCase[]> {
  const fail = (details: string): never => {
    throw new ModelProblem(exercise, details);
  };
  const { submission, catalogue } = await readModel(exercise, supplied);
  const lookup = findClass(submission, catalogue, exercise.name);
  const built = await programOf(hosts, submission, catalogue, lookup);
  if ("verdict" in built) return fail(submission.unreadable ?? built.verdict.message ?? "");
  if (built.program.files.every((file) => catalogue.supplied.includes(file))) {
    fail("All of the model is in `supplied`, so students would be given the solution.");
  }
  const { executions } = await execute(built.program, exercise, worlds, { seed });
  return executions.map((execution, index) => {
    const world = worlds[index];
    const state = finalStateOf(exercise, world, execution);
    const { ending, grid, graded, laidOut, unknownParameters } = state;
    if (ending.kind !== "returned") {
      const runFailure = explainEnding(exercise, built.program.declaration, state);
      return fail(`The model fails in ${world.name}. ${runFailure?.message}`);
    }
    if (unknownParameters.length > 0) {
      const names = listOf(unknownParameters.map(quote));
      fail(`The model has no ParameterFrame with ${names}, which ${world.name} sets.`);
    }
    const end = graded && { x: graded.x, y: graded.y };
    const buggles = state.buggles.map(({ x, y, heading }) => ({ x, y, heading }));
    const goal = world.goal ?? { grid, end, buggles, value: ending.value };
    const solved = { ...world, laidOut, goal };
    const lines = exercise.aspects.flatMap((aspect) => compare(aspect, solved, state).lines);
    if (lines.length > 0) fail([`The model fails in ${world.name}.`, ...lines].join("\n"));
    return solved;
  });
}

/** Every world of an exercise, smallest first, with how it should end. */
export async function casesOf(
  exercise: Exercise,
  supplied: readonly SourceFile[],
  run: Run,
): Promise<TestCase[]> {
  const worlds = generateWorlds(exercise, run.seed);
  if (worlds.every(({ goal }) => goal !== undefined)) return worlds as TestCase[];
  return smallestFirst(await solvedByModel(exercise, supplied, worlds, run));
}

/** A model that is missing is left for grading to report. */
export async function digestOfModels(exercises: readonly Exercise[]): Promise<string> {
  const models = exercises.flatMap(({ model }) => (model && existsSync(model) ? [model] : []));
  const read = await Promise.all(models.map((model) => readSubmission(model)));
  return read.map(digestOf).join();
}
