import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { recordingPath } from "../../../assignment/recording-file";
import type { Mapping } from "../../../assignment/shapes";
import { AssignmentProblem, hiddenIn, type Run, type StudentVersion } from "../../../grading/world";
import { languageOf } from "../../../intake/file-names";
import { isDataName } from "../../../intake/work/data-files";
import type { TestCase } from "../checks/comparison";
import { casesOf, readModel, solvedByModel } from "../checks/test-cases";
import { EAST, Grid } from "../engine/grid";
import { aspectsAmong, type ClassOutline, type Exercise, withoutAspects } from "../model/exercise";
import { filesUsedBy } from "../remote/catalogue";
import { findClass } from "../remote/programs";
import { outlinesFor } from "./outlines";
import { recordingText } from "./recording";
import type { Settings } from "./settings";
import { filesUnder } from "./supplied";

/** The keys of an exercise that a recording takes the place of. */
const RECORDED_KEYS = ["model", "rule", "worlds", "random"];

/** `compiles` needs one run, and an empty world gives nothing away. */
function emptyWorld({ pose, arguments: given }: TestCase): TestCase {
  const corner = pose && { x: 1, y: 1, heading: EAST };
  return { name: "an empty world", grid: new Grid(), pose: corner, arguments: given, goal: {} };
}

async function outlinesOf(
  exercise: Exercise,
  { supplied }: Settings,
): Promise<readonly ClassOutline[]> {
  if (!exercise.isSupplied || exercise.model === undefined) return exercise.outlines ?? [];
  const { submission, catalogue } = await readModel(exercise, supplied);
  const lookup = findClass(submission, catalogue, exercise.name);
  return "declaration" in lookup ? outlinesFor(catalogue, lookup.declaration) : [];
}

async function recordingOf(exercise: Exercise, settings: Settings, run: Run): Promise<string> {
  const hidden = aspectsAmong(exercise, hiddenIn(run));
  const cases = await casesOf(exercise, settings.supplied, run);
  // Where every ending is drawn, only this run would show that `supplied` holds the whole model.
  if (exercise.model !== undefined && settings.supplied.length > 0)
    await solvedByModel(exercise, settings.supplied, cases.slice(0, 1), run);
  const worlds =
    hidden.length === exercise.aspects.length
      ? [emptyWorld(cases[0])]
      : cases.map((one) => withoutAspects(one, hidden));
  return recordingText(exercise.seed ?? run.seed, worlds, await outlinesOf(exercise, settings));
}

/** An exercise with a model or a hidden check becomes a recording of what its open checks expect. */
export async function studentVersionOf(
  settings: Settings,
  written: Mapping,
  run: Run,
): Promise<StudentVersion> {
  const exercises = { ...(written.exercises as Record<string, Mapping>) };
  const files: Record<string, string> = {};
  for (const exercise of settings.exercises) {
    const { name, model, recording } = exercise;
    if (!model && !recording && aspectsAmong(exercise, hiddenIn(run)).length === 0) continue;
    const kept = Object.entries(exercises[name]).filter(([key]) => !RECORDED_KEYS.includes(key));
    exercises[name] = { ...Object.fromEntries(kept), recording: recordingPath(name) };
    files[recordingPath(name)] = await recordingOf(exercise, settings, run);
  }
  // The starter's copies can be edited, so the assignment file holds the texts that are run.
  const texts = settings.supplied.map(({ path: name, text }) => [name, text] as const);
  const supplied = written.supplied === undefined ? undefined : Object.fromEntries(texts);
  return { fields: { exercises, supplied }, files };
}

async function modelFilesOf(exercise: Exercise, { supplied }: Settings): Promise<string[]> {
  const { name, model } = exercise;
  if (model === undefined) return [];
  if (!existsSync(model))
    throw new AssignmentProblem(["exercises", name, "model"], `There is no ${model}.`);
  if (statSync(model).isDirectory())
    return filesUnder(model).filter((file) => languageOf(file) ?? isDataName(path.basename(file)));
  const { submission, catalogue } = await readModel(exercise, supplied);
  const lookup = findClass(submission, catalogue, name);
  if (submission.only === undefined || "verdict" in lookup) return [model];
  const beside = [
    ...[...filesUsedBy(catalogue, lookup.declaration).keys()].filter(
      (file) => !catalogue.supplied.includes(file),
    ),
    ...catalogue.data.map((file) => file.path),
  ];
  return [model, ...beside.map((file) => path.join(model, "..", file))];
}

/** The models with the files that they need, the recordings, and the supplied files. */
export async function namedFilesOf(settings: Settings): Promise<string[]> {
  const { exercises, suppliedPaths } = settings;
  const models = await Promise.all(exercises.map((one) => modelFilesOf(one, settings)));
  return [
    ...models.flat(),
    ...exercises.flatMap(({ recording }) => recording ?? []),
    ...suppliedPaths,
  ];
}
