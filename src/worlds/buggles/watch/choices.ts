import { type ClassLookup, isAskedAbout } from "../../../grading/class-lookup";
import type { Submission } from "../../../intake/submission";
import { distinctBy } from "../../../order";
import { type Declaration, opaqueDeclaration } from "../../../source/declaration";
import type { SourceFile } from "../../../source/file";
import { isTestFile } from "../../../source/file-names";
import { Grid } from "../engine/grid";
import { DEFAULT_STEPS, type Exercise, RUN, type Signature } from "../model/exercise";
import { MAIN } from "../protocol/messages";
import {
  type BuggleCatalogue,
  buggleCatalogue,
  descendantsOf,
  filesUsedBy,
  isJava,
  namesIn,
  stemOf,
} from "../remote/catalogue";
import { findClass } from "../remote/programs";

/* Which programs of a submission can be watched, and which one the student most likely means. */

const BASES = ["BuggleWorld", "Buggle", "TickBuggle"];

const MAIN_METHOD: Signature = {
  name: MAIN,
  returns: "static void",
  parameters: [{ type: "String[]", name: "args" }],
};

export interface Choice {
  readonly exercise: Exercise;
  readonly lookup: ClassLookup;
  /** How many files lie between its class and the file that is watched. Infinity if it does not use that. */
  readonly distance: number;
}

/** A student's own program, which is run and compared with nothing. */
function freeExercise(name: string, method: Signature): Exercise {
  const fixed = [{ name: "your world", grid: new Grid(), arguments: [] }];
  const rules = { aspects: [], mayJump: true, steps: DEFAULT_STEPS };
  return { name, base: "BuggleWorld", superclass: "BuggleWorld", method, fixed, ...rules };
}

export function mainOf(name: string): Exercise {
  return freeExercise(name, MAIN_METHOD);
}

/** A script's top level is its `main`. */
export function hasMain({ file, methods }: Declaration): boolean {
  return !isJava(file) || methods.some(({ name }) => name === MAIN);
}

function namesBuggles(file: SourceFile): boolean {
  const names = namesIn(file);
  return BASES.some((base) => names.has(base));
}

function usesBuggles(catalogue: BuggleCatalogue, declaration: Declaration): boolean {
  const used = filesUsedBy(catalogue, declaration);
  return catalogue.files.some((file) => used.has(file.path) && namesBuggles(file));
}

/** Each class with a `main`, and each script, though it may declare no class. */
function mainsIn(
  catalogue: BuggleCatalogue,
  isWanted: (script: SourceFile) => boolean,
): Declaration[] {
  const scripts = catalogue.files.filter(
    (file) => !isJava(file) && !isTestFile(file) && isWanted(file),
  );
  return [
    ...catalogue.declarations.filter((one) => isJava(one.file) && hasMain(one)),
    ...scripts.map((file) => opaqueDeclaration(stemOf(file.path), file)),
  ].filter((one) => !catalogue.supplied.includes(one.file.path) && usesBuggles(catalogue, one));
}

/** The likeliest is first: what uses the watched file, and a world before a `main`. */
export function choicesIn(
  submission: Submission,
  catalogue: BuggleCatalogue,
  exercises: readonly Exercise[],
): Choice[] {
  const { only } = submission;
  const choiceOf = (exercise: Exercise, lookup: ClassLookup): Choice => {
    const isOwn =
      isAskedAbout(submission, lookup) ||
      (exercise.isSupplied && stemOf(only ?? "") === exercise.name);
    const used = "declaration" in lookup ? filesUsedBy(catalogue, lookup.declaration) : undefined;
    return { exercise, lookup, distance: isOwn ? 0 : (used?.get(only ?? "") ?? Infinity) };
  };
  const worlds = descendantsOf(catalogue, "BuggleWorld");
  const classes = [...exercises, ...worlds.map(({ name }) => freeExercise(name, RUN))].map((one) =>
    choiceOf(one, findClass(submission, catalogue, one.name)),
  );
  const mains = mainsIn(catalogue, ({ path }) => classes.length === 0 || path === only).map(
    (declaration) => choiceOf(mainOf(declaration.name), { declaration, notes: [] }),
  );

  const bases = new Set(worlds.flatMap((one) => catalogue.ancestorsOf(one)));
  const buggles = new Set(descendantsOf(catalogue, "Buggle", "TickBuggle").map(({ name }) => name));
  const rankOf = ({ exercise: { name, method }, distance }: Choice): number[] => [
    Number(distance === Infinity),
    method.name === MAIN ? 1 + Number(buggles.has(name)) : 0,
    Math.min(distance, catalogue.files.length),
    Number(bases.has(name)),
  ];
  return distinctBy([...classes, ...mains], ({ exercise }) => exercise.name).sort((a, b) => {
    const [one, other] = [a, b].map(rankOf);
    return one.map((key, index) => key - other[index]).find(Boolean) ?? 0;
  });
}

/** Whether the work, or the one file of it that was named, is plainly a Buggle program's. */
export async function isBuggleWork(submission: Submission): Promise<boolean> {
  const catalogue = await buggleCatalogue(submission);
  const { only } = submission;
  const asked = catalogue.files.filter(({ path }) => path === (only ?? path));
  if (descendantsOf(catalogue, ...BASES).some(({ file }) => asked.includes(file))) return true;
  if (asked.some((file) => namesIn(file).has("Critter"))) return false;
  return (
    asked.some(namesBuggles) ||
    choicesIn(submission, catalogue, []).some(({ distance }) => distance < Infinity)
  );
}
