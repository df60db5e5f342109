import { existsSync } from "node:fs";
import { type ClassLookup, isAskedAbout } from "../../../grading/class-lookup";
import { examineParts, type PartResult } from "../../../grading/examiner";
import { errored } from "../../../grading/verdict";
import { AssignmentProblem, type Examination, hiddenIn, type Run } from "../../../grading/world";
import type { Submission } from "../../../intake/submission";
import { memoized } from "../../../memoized";
import type { SourceFile } from "../../../source/file";
import { UsageError } from "../../../usage-error";
import { casesOf, ModelProblem } from "./test-cases";
import { aspectsAmong, type Exercise } from "../model/exercise";
import { ExerciseChecks, stoppedBy } from "./verdicts";
import { finalStateOf } from "../remote/final-state";
import { type BuggleCatalogue, buggleCatalogue, filesUsedBy, stemOf } from "../remote/catalogue";
import { findClass, programOf } from "../remote/programs";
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
  readonly casesFor = memoized((exercise: Exercise) =>
    casesOf(exercise, this.supplied, this.run).catch(unusable),
  );

  constructor(
    private readonly exercises: readonly Exercise[],
    private readonly supplied: readonly SourceFile[],
    private readonly run: Run,
  ) {}

  async examine(submission: Submission): Promise<Examination> {
    const catalogue = await buggleCatalogue(submission, this.supplied);
    const examination = await examineParts(submission, catalogue, {
      parts: this.exercises,
      lookups: new Map(this.lookupsIn(submission, catalogue)),
      check: (exercise, lookup) => this.judge(exercise, submission, catalogue, lookup),
    });
    const { style } = examination;
    const files = style?.files.filter(({ path }) => !catalogue.supplied.includes(path)) ?? [];
    return { ...examination, style: style && { ...style, files } };
  }

  /** A single file is checked for the classes that it holds, or else for those that use it. */
  private lookupsIn(submission: Submission, catalogue: BuggleCatalogue): [Exercise, ClassLookup][] {
    const { only = "" } = submission;
    const names = this.exercises.map(({ name }) => name);
    const all = this.exercises.map((exercise): [Exercise, ClassLookup] => [
      exercise,
      findClass(submission, catalogue, exercise.name, names),
    ]);
    const held = all.filter(([, lookup]) => isAskedAbout(submission, lookup));
    if (held.length > 0) return held;
    return all.filter(
      ([{ name, isSupplied }, lookup]) =>
        (isSupplied && stemOf(only) === name) ||
        ("declaration" in lookup && filesUsedBy(catalogue, lookup.declaration).has(only)),
    );
  }

  private async judge(
    exercise: Exercise,
    submission: Submission,
    catalogue: BuggleCatalogue,
    lookup: ClassLookup,
  ): Promise<PartResult> {
    try {
      const cases = await this.casesFor(exercise);
      const built = await programOf(this.run.hosts, submission, catalogue, lookup);
      if ("verdict" in built) return { verdicts: stoppedBy(exercise, built.verdict) };
      const { program } = built;
      const { executions, output } = await execute(program, exercise, cases, this.run);
      const states = executions.map((one, index) => finalStateOf(exercise, cases[index], one));
      const hidden = aspectsAmong(exercise, hiddenIn(this.run));
      const file = program.files.find((path) => !catalogue.supplied.includes(path));
      const place = exercise.isSupplied && file !== undefined ? { file } : undefined;
      const checks = new ExerciseChecks(
        exercise,
        program.declaration,
        cases,
        states,
        hidden,
        place,
      );
      return { verdicts: checks.verdicts(), program, output };
    } catch (error) {
      if (error instanceof UsageError) throw error;
      return { verdicts: stoppedBy(exercise, errored(error)) };
    }
  }
}
