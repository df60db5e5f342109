import { existsSync } from "node:fs";
import { type ClassLookup, isAskedAbout } from "../../../grading/class-lookup";
import { errored, type Verdict } from "../../../grading/verdict";
import {
  AssignmentProblem,
  type Examination,
  type Suppression,
  type Run,
} from "../../../grading/world";
import type { Program } from "../../../hosts/host";
import type { Submission } from "../../../intake/submission";
import type { Catalogue } from "../../../source/catalogue";
import { gradedFiles } from "../../../source/graded-files";
import { UsageError } from "../../../usage-error";
import { listOf } from "../../../wording";
import { casesOf, ModelProblem } from "./test-cases";
import type { Exercise } from "../model/exercise";
import type { TestCase } from "./comparison";
import { ExerciseChecks, stoppedBy, type Verdicts } from "./verdicts";
import { finalStateOf } from "../remote/final-state";
import { buggleCatalogue, findClass, programOf } from "../remote/programs";
import { execute } from "../remote/executions";

interface Judged {
  readonly verdicts: Verdicts;
  readonly program?: Program;
  readonly output?: string;
}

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
  private readonly cases = new Map<Exercise, Promise<TestCase[]>>();

  constructor(
    private readonly exercises: readonly Exercise[],
    private readonly run: Run,
  ) {}

  /** The model solution is run once, for the whole class. */
  casesFor(exercise: Exercise): Promise<TestCase[]> {
    const cases = this.cases.get(exercise) ?? casesOf(exercise, this.run).catch(unusable);
    this.cases.set(exercise, cases);
    return cases;
  }

  async examine(submission: Submission): Promise<Examination> {
    const catalogue = await buggleCatalogue(submission);
    const names = this.exercises.map(({ name }) => name);
    const lookups = this.exercises
      .map(
        (exercise) => [exercise, findClass(submission, catalogue, exercise.name, names)] as const,
      )
      .filter(([, lookup]) => isAskedAbout(submission, lookup));
    if (lookups.length === 0) {
      const wanted = listOf(names, "or");
      throw new UsageError(`${submission.only} holds no class of this assignment: ${wanted}.`);
    }

    const verdicts = new Map<string, Verdict>();
    const notes = [...catalogue.notes];
    const output: { part: string; text: string }[] = [];
    const graded = new Set<string>();
    const suppressions: Suppression[] = [];
    for (const [exercise, lookup] of lookups) {
      const judged = await this.judge(exercise, catalogue, lookup);
      for (const [aspect, verdict] of judged.verdicts) {
        verdicts.set(`${exercise.name}/${aspect}`, verdict);
        const { diagnosis, at } = verdict;
        if (diagnosis === "near-miss" && at) suppressions.push({ rule: "names", ...at });
      }
      if ("declaration" in lookup) {
        notes.push(...lookup.notes, ...(judged.program?.notes ?? []));
        const used = [lookup.declaration.file.path, ...(judged.program?.files ?? [])];
        used.forEach((file) => graded.add(file));
      }
      if (judged.output) output.push({ part: exercise.name, text: judged.output });
    }
    const files = await gradedFiles(catalogue, graded);
    const style = { files, ignoreClasses: catalogue.framework, suppressions };
    return { verdicts, notes, output, style: submission.only === undefined ? style : undefined };
  }

  private async judge(
    exercise: Exercise,
    catalogue: Catalogue,
    lookup: ClassLookup,
  ): Promise<Judged> {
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
