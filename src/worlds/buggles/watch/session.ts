import { z } from "zod";
import type { WatchSession, WatchRun } from "../../../grading/world";
import type { Program } from "../../../hosts/host";
import type { Submission } from "../../../intake/submission";
import { capitalised } from "../../../wording";
import type { Settings } from "../assignment/settings";
import { type TestCase, compare, passes } from "../checks/comparison";
import { explainEnding } from "../checks/endings";
import { Examiner } from "../checks/examiner";
import { RECORD } from "../engine/log";
import {
  type Aspect,
  aspectsAmong,
  callOf,
  type Exercise,
  expectedBuggles,
  startOf,
  type TestWorld,
  withoutAspects,
} from "../model/exercise";
import { MAIN } from "../protocol/messages";
import { buggleCatalogue } from "../remote/catalogue";
import { execute } from "../remote/executions";
import { finalStateOf } from "../remote/final-state";
import { programOf } from "../remote/programs";
import { choicesIn } from "./choices";
import type { PageReply, PageRequest, Trace } from "./messages";
import { type Play, playWithMain, stepsIn } from "./plays";

const question = z.object({
  program: z.string().optional(),
  world: z.int().min(0).optional(),
  parameters: z.record(z.string(), z.string().max(1000)).optional(),
});

const NOTHING_TO_RUN =
  "There is no class here that extends BuggleWorld, and no main that draws. Write one, or name an exercise with --assignment.";

/** With other parameters than its own, nobody knows how a world should end. */
function withParameters(world: TestWorld, typed: PageRequest["parameters"] = {}): TestWorld {
  const own = new Map(world.parameters);
  const changed = Object.entries(typed).filter(([name, text]) => own.get(name) !== text);
  if (changed.length === 0 || world.pose) return world;
  const parameters = [...new Map([...own, ...changed])];
  return { ...world, parameters, laidOut: undefined, goal: undefined };
}

/** Runs the student's class in the world that the page asks for. */
export class BuggleWatchSession implements WatchSession {
  readonly page = "worlds/buggles/page";
  private readonly examiner: Examiner;

  constructor(
    private readonly settings: Settings,
    private readonly run: WatchRun,
  ) {
    this.examiner = new Examiner(settings.exercises, settings.supplied, run);
  }

  async answer(request: unknown, submission: Submission | undefined): Promise<PageReply> {
    const asked = question.parse(request);
    const nothing = { programs: [], worlds: [], world: 0, files: [], notes: [] };
    if (submission === undefined || submission.unreadable !== undefined) {
      return { ...nothing, problem: submission?.unreadable ?? "This folder holds no program yet." };
    }
    const { exercises, supplied } = this.settings;
    const catalogue = await buggleCatalogue(submission, supplied);
    const all = choicesIn(submission, catalogue, exercises);
    const chosen = all.find(({ exercise }) => exercise.name === asked.program) ?? all.at(0);
    if (chosen === undefined) return { ...nothing, problem: NOTHING_TO_RUN };
    const { exercise, lookup, distance } = chosen;
    const heading = {
      ...nothing,
      programs: all.map((one) => one.exercise.name),
      program: exercise.name,
      notes:
        distance === Infinity
          ? [`This shows ${exercise.name}, which does not use ${submission.only}.`]
          : [],
    };
    const filesAt = (paths: readonly string[]): PageReply["files"] =>
      paths.flatMap((path) => catalogue.files.filter((file) => file.path === path));
    const built = await programOf(this.run.hosts, submission, catalogue, lookup);
    if ("verdict" in built) {
      const { message, at } = built.verdict;
      return { ...heading, problem: message, at, files: filesAt(at ? [at.file] : []) };
    }

    const { program } = built;
    const cases = exercises.includes(exercise) ? await this.examiner.casesFor(exercise) : [];
    const right = await this.marksOf(program, exercise, cases);
    const testWorlds = cases.length > 0 ? cases : exercise.fixed;
    const usual = right.includes(false) ? right.indexOf(false) : testWorlds.length - 1;
    const world = Math.min(asked.world ?? usual, testWorlds.length - 1);
    const testWorld = withParameters(testWorlds[world], asked.parameters);
    const { shown, notes } = await playWithMain(program, exercise, testWorld, this.run.seed);
    const { inWorld, outside, ranWorld } = stepsIn(shown);
    const isEmpty = inWorld + outside === 0 && shown.state.ending.kind === "returned";
    if (isEmpty && exercise.method.name === MAIN && !ranWorld)
      return { ...heading, problem: [...program.notes, NOTHING_TO_RUN].join("\n") };

    const given = new Map(testWorld.parameters);
    const { parameters, results } = shown.execution;
    const watched = program.files.filter((path) => path === submission.only);
    return {
      ...heading,
      notes: [
        ...heading.notes,
        ...program.notes,
        ...notes,
        ...(cases.length > 0 && !testWorld.goal
          ? ["This world is not checked, because you changed its parameters."]
          : []),
      ],
      worlds: cases.map((one, at) => {
        const { cols, rows } = startOf(one).grid;
        const title = `${capitalised(one.name)} (${cols}x${rows}): ${callOf(exercise, one)}`;
        return { title, passed: right.at(at) };
      }),
      world,
      files: filesAt([...new Set([...watched, ...program.files])]),
      parameters: parameters.map(([name, text]) => [name, given.get(name) ?? text]),
      film: { ...this.traceOf(program, shown), results },
    };
  }

  private hiddenAspectsOf(exercise: Exercise): Aspect[] {
    return aspectsAmong(exercise, this.run.hidden ?? []);
  }

  private openAspectsOf(exercise: Exercise): Aspect[] {
    return exercise.aspects.filter((aspect) => !this.hiddenAspectsOf(exercise).includes(aspect));
  }

  /** Whether each world passes the checks that are not hidden. Empty if all are. */
  private async marksOf(
    program: Program,
    exercise: Exercise,
    cases: readonly TestCase[],
  ): Promise<boolean[]> {
    const open = this.openAspectsOf(exercise);
    const { executions } = await execute(program, exercise, open.length > 0 ? cases : [], this.run);
    return executions.map((one, at) =>
      passes(open, cases[at], finalStateOf(exercise, cases[at], one)),
    );
  }

  private traceOf(program: Program, play: Play): Omit<Trace, "results"> {
    const { exercise, execution, state } = play;
    const world = withoutAspects(play.world, this.hiddenAspectsOf(exercise));
    const runFailure = explainEnding(exercise, program.declaration, state);
    const open = world.goal ? this.openAspectsOf(exercise) : [];
    const lines = runFailure
      ? [runFailure.message]
      : open.flatMap((aspect) => compare(aspect, world as TestCase, state).lines);
    const isJudged = world.goal && open.length === exercise.aspects.length;
    const success = isJudged ? "The world is as it should be." : "The program has finished.";
    return {
      grid: world.grid.data(),
      pose: world.pose,
      mayJump: exercise.mayJump,
      records: Array.from(execution.log.records).slice(0, state.played * RECORD),
      texts: execution.log.texts,
      sites: execution.sites.map((site) => site ?? null),
      expected: world.goal?.grid?.data(),
      expectedBuggles: expectedBuggles(open, world, state.graded?.heading),
      ending: lines.join("\n") || success,
      passed: lines.length === 0,
      // A hang has no line of its own, so the page stays on the line of the last step.
      at: state.ending.kind === "stopped" && !state.idle ? undefined : runFailure?.at,
      output: play.output,
    };
  }
}
