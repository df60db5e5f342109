import { existsSync } from "node:fs";
import { digestOf } from "../../../grading/scoring";
import { AssignmentProblem, type Run } from "../../../grading/world";
import { readSubmission } from "../../../intake/single";
import type { Case } from "../checks/comparison";
import { compare } from "../checks/comparison";
import { mishapOf } from "../checks/endings";
import { outcomeOf } from "../checks/outcome";
import { buggleCatalogue, findClass, programOf } from "../finding";
import { perform } from "../hosted/performances";
import type { Exercise, Trial } from "./exercise";
import { trialsOf } from "./trials";

/** The model solution cannot be used. The details may quote its code, so students never see them. */
export class ModelProblem extends AssignmentProblem {
  constructor(
    readonly exercise: Exercise,
    details: string,
  ) {
    super(["exercises", exercise.name, "model"], details);
  }
}

/** Runs the model solution in each world. Where a world has no goal, what the model leaves is it. */
export async function solvedByModel(
  exercise: Exercise,
  trials: readonly Trial[],
  { hosts, seed }: Run,
): Promise<Case[]> {
  const fail = (details: string): never => {
    throw new ModelProblem(exercise, details);
  };
  const model = exercise.model as string;
  if (!existsSync(model)) fail(`There is no ${model}.`);
  const submission = await readSubmission(model);
  const catalogue = await buggleCatalogue(submission);
  const built = await programOf(hosts, catalogue, findClass(submission, catalogue, exercise.name));
  if ("verdict" in built) return fail(submission.unreadable ?? built.verdict.message ?? "");
  const { performances } = await perform(built.program, exercise, trials, { seed });
  return performances.map((performance, index) => {
    const trial = trials[index];
    const outcome = outcomeOf(exercise, trial, performance);
    const { ending, grid, subject } = outcome;
    if (ending.kind !== "returned") {
      const mishap = mishapOf(exercise, built.program.declaration, outcome);
      return fail(`The model fails in ${trial.name}. ${mishap?.message}`);
    }
    const end = subject && { x: subject.x, y: subject.y };
    const solved = { ...trial, goal: trial.goal ?? { grid, end, value: ending.value } };
    const lines = exercise.aspects.flatMap((aspect) => compare(aspect, solved, outcome).lines);
    if (lines.length > 0) fail([`The model fails in ${trial.name}.`, ...lines].join("\n"));
    return solved;
  });
}

/** Every world of an exercise, smallest first, with how it should end. */
export async function casesOf(exercise: Exercise, run: Run): Promise<Case[]> {
  const trials = trialsOf(exercise, run.seed);
  const known = trials.every(({ goal }) => goal !== undefined);
  return known ? (trials as Case[]) : solvedByModel(exercise, trials, run);
}

/** A model that is missing is left for grading to report. */
export async function digestOfModels(exercises: readonly Exercise[]): Promise<string> {
  const models = exercises.flatMap(({ model }) => (model && existsSync(model) ? [model] : []));
  const read = await Promise.all(models.map((model) => readSubmission(model)));
  return read.map(digestOf).join();
}
