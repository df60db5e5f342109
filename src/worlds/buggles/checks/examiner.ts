import { existsSync } from "node:fs";
import { type ClassLookup, isAskedAbout } from "../../../grading/class-lookup";
import { examineParts, type PartResult } from "../../../grading/examiner";
import { errored } from "../../../grading/verdict";
import { AssignmentProblem, type Examination, type Run } from "../../../grading/world";
import type { Submission } from "../../../intake/submission";
import { memoized } from "../../../memoized";
import type { Catalogue } from "../../../source/catalogue";
import { UsageError } from "../../../usage-error";
import { casesOf, ModelProblem } from "./test-cases";
import type { Exercise } from "../model/exercise";
import { ExerciseChecks, stoppedBy } from "./verdicts";
import { finalStateOf } from "../remote/final-state";
import { buggleCatalogue, findClass, programOf } from "../remote/programs";
import { execute } from "../remote/executions";

/** An assignment that cannot be used stops the run, and is no student's fault. */
function unusable(error: unknown): never {
  if (!(error instanceof AssignmentProblem)) throw error;
  if (!(error instanceof ModelProblem)) throw new UsageError(error.message);
  const { name, model = "" } = error.exercise;
  const why = existsSync(model) ? "does not work" : "is missing";
  throw new UsageError(
    `The model solution of ${name}, ${model}, ${why}. "critter-grader assignment validate" says more.`,
  );
}

/** Grades the exercises of one submission after another. */
export class Examiner {
  /** The model solution is run once, for the whole class. */
  readonly casesFor = memoized((exercise: Exercise) => casesOf(exercise, this.run).catch(unusable));

  constructor(
    private readonly exercises: readonly Exercise[],
    private readonly run: Run,
  ) {}

  async examine(submission: Submission): Promise<Examination> {
    const catalogue = await buggleCatalogue(submission);
    const names = this.exercises.map(({ name }) => name);
    const lookups = this.exercises
      .map(
        (exercise) => [exercise, findClass(submission, catalogue, exercise.name, names)] as const,
      )
      .filter(([, lookup]) => isAskedAbout(submission, lookup));
    return examineParts(submission, catalogue, {
      parts: this.exercises,
      lookups: new Map(lookups),
      check: (exercise, lookup) => this.judge(exercise, catalogue, lookup),
    });
  }

  private async judge(
    exercise: Exercise,
    catalogue: Catalogue,
    lookup: ClassLookup,
  ): Promise<PartResult> {
    try {
      const cases = await this.casesFor(exercise);
      const built = await programOf(this.run.hosts, catalogue, lookup);
      if ("verdict" in built) return { verdicts: stoppedBy(exercise, built.verdict) };
      const { program } = built;
      const { executions, output } = await execute(program, exercise, cases, this.run);
      const states = executions.map((one, index) => finalStateOf(exercise, cases[index], one));
      const verdicts = new ExerciseChecks(exercise, program.declaration, cases, states).verdicts();
      return { verdicts, program, output };
    } catch (error) {
      if (error instanceof UsageError) throw error;
      return { verdicts: stoppedBy(exercise, errored(error)) };
    }
  }
}
