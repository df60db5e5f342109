import { z } from "zod";
import { isAskedAbout } from "../../../grading/class-lookup";
import type { WatchSession, WatchRun } from "../../../grading/world";
import type { Program } from "../../../hosts/host";
import type { Submission } from "../../../intake/submission";
import type { Catalogue } from "../../../source/catalogue";
import { capitalised } from "../../../wording";
import {
  type Aspect,
  callOf,
  DEFAULT_STEPS,
  type Exercise,
  RUN,
  type TestWorld,
} from "../model/exercise";
import { type TestCase, compare, passes } from "../checks/comparison";
import { explainEnding } from "../checks/endings";
import { finalStateOf } from "../remote/final-state";
import { Grid } from "../engine/grid";
import { RECORD } from "../engine/log";
import { Examiner } from "../checks/examiner";
import { buggleCatalogue, descendantsOf, findClass, programOf } from "../remote/programs";
import { execute } from "../remote/executions";
import type { PageReply, Trace } from "./messages";

const question = z.object({ program: z.string().optional(), world: z.int().min(0).optional() });

const NOTHING_TO_RUN =
  "There is no class here that extends BuggleWorld. Write one, or name an exercise with --assignment.";

/** A student's own world, which is run and compared with nothing. */
function freeExercise(name: string): Exercise {
  const fixed = [{ name: "your world", grid: new Grid(), arguments: [] }];
  const rules = { aspects: [], mayJump: true, steps: DEFAULT_STEPS };
  return { name, base: "BuggleWorld", method: RUN, fixed, ...rules };
}

/** Runs the student's class in the world that the page asks for. */
export class BuggleWatchSession implements WatchSession {
  readonly page = "worlds/buggles/page";
  private readonly examiner: Examiner;

  constructor(
    private readonly exercises: readonly Exercise[],
    private readonly run: WatchRun,
  ) {
    this.examiner = new Examiner(exercises, run);
  }

  async answer(request: unknown, submission: Submission | undefined): Promise<PageReply> {
    const asked = question.parse(request);
    const nothing = { programs: [], worlds: [], world: 0, files: [] };
    if (submission === undefined || submission.unreadable !== undefined) {
      return { ...nothing, problem: submission?.unreadable ?? "This folder holds no program yet." };
    }
    const catalogue = await buggleCatalogue(submission);
    const all = this.exercisesIn(submission, catalogue);
    const exercise = all.find(({ name }) => name === asked.program) ?? all.at(0);
    if (exercise === undefined) return { ...nothing, problem: NOTHING_TO_RUN };
    const heading = { ...nothing, programs: all.map(({ name }) => name), program: exercise.name };
    const lookup = findClass(submission, catalogue, exercise.name);
    const built = await programOf(this.run.hosts, catalogue, lookup);
    if ("verdict" in built) return { ...heading, problem: built.verdict.message };

    const { program } = built;
    const cases = this.exercises.includes(exercise) ? await this.examiner.casesFor(exercise) : [];
    const open = this.openAspectsOf(exercise);
    const judged = open.length > 0 ? cases : [];
    const { executions } = await execute(program, exercise, judged, this.run);
    const right = executions.map((one, at) =>
      passes(open, cases[at], finalStateOf(exercise, cases[at], one)),
    );
    const testWorlds = cases.length > 0 ? cases : exercise.fixed;
    const shown = right.includes(false) ? right.indexOf(false) : testWorlds.length - 1;
    const world = Math.min(asked.world ?? shown, testWorlds.length - 1);
    return {
      ...heading,
      worlds: cases.map((one, at) => ({
        title: `${capitalised(one.name)} (${one.grid.cols}x${one.grid.rows}): ${callOf(exercise, one)}`,
        passed: right.at(at),
      })),
      world,
      files: program.files.flatMap((file) => submission.files.filter(({ path }) => path === file)),
      film: await this.traceOf(program, exercise, testWorlds[world]),
    };
  }

  private openAspectsOf({ name, aspects }: Exercise): Aspect[] {
    const { hidden = [] } = this.run;
    return aspects.filter((aspect) => !hidden.includes(`${name}/${aspect}`));
  }

  /** Those that the student most likely means come first. */
  private exercisesIn(submission: Submission, catalogue: Catalogue): Exercise[] {
    const worlds = descendantsOf(catalogue, "BuggleWorld");
    const bases = new Set(worlds.flatMap((one) => catalogue.ancestorsOf(one)));
    const own = [...new Set(worlds.map(({ name }) => name))]
      .filter((name) => !this.exercises.some((exercise) => exercise.name === name))
      .map(freeExercise);
    const rank = ({ name }: Exercise): number => {
      const lookup = findClass(submission, catalogue, name);
      return 2 * Number(!isAskedAbout(submission, lookup)) + Number(bases.has(name));
    };
    return [...this.exercises, ...own].sort((a, b) => rank(a) - rank(b));
  }

  private async traceOf(
    program: Program,
    exercise: Exercise,
    testWorld: TestWorld,
  ): Promise<Trace> {
    const { seed } = this.run;
    let played = await execute(program, exercise, [testWorld], { seed, traced: true });
    // Noting lines takes time, which must not be what stops a program.
    if (played.executions[0].ending.kind === "stopped") {
      played = await execute(program, exercise, [testWorld], { seed });
    }
    const [execution] = played.executions;
    const state = finalStateOf(exercise, testWorld, execution);
    const runFailure = explainEnding(exercise, program.declaration, state);
    const open = this.openAspectsOf(exercise);
    const lines = runFailure
      ? [runFailure.message]
      : open.flatMap((aspect) => compare(aspect, testWorld as TestCase, state).lines);
    const someHidden = open.length < exercise.aspects.length;
    const success =
      testWorld.goal && !someHidden ? "The world is as it should be." : "The program has finished.";
    return {
      grid: testWorld.grid.data(),
      pose: testWorld.pose,
      mayJump: exercise.mayJump,
      records: Array.from(execution.log.records).slice(0, state.played * RECORD),
      texts: execution.log.texts,
      sites: execution.sites.map((site) => site ?? null),
      expected: someHidden && !open.includes("cells") ? undefined : testWorld.goal?.grid.data(),
      ending: lines.join("\n") || success,
      passed: lines.length === 0,
      at: runFailure?.at,
      output: played.output,
    };
  }
}
