import type { Origin } from "../../../grading/world";
import type { SourceFile } from "../../../source/file";
import { UsageError } from "../../../usage-error";
import { listOf, quote } from "../../../wording";
import { type Aspect, ASPECTS, type Exercise, RUN, type Signature } from "../model/exercise";
import { RULES } from "../model/rules";
import { ARGUMENT_TYPES } from "../protocol/messages";
import { FRAMEWORK } from "../remote/host-bindings";
import type { ExerciseFields, Fields } from "./fields";
import { readRecording } from "./recording";
import { resolved, superclassesIn, suppliedFilesOf, withoutFramework } from "./supplied";
import { checkRandom, fail, type Outline, type Path, worldIn } from "./worlds";

/* Turns an assignment file's exercises into ones that can be run, or says why it cannot. */

/** A Buggle assignment, with nothing left to interpret. */
export interface Settings {
  readonly exercises: readonly Exercise[];
  /** The course's own classes. */
  readonly supplied: readonly SourceFile[];
  /** The files on disk that `supplied` names. */
  readonly suppliedPaths: readonly string[];
}

type Superclasses = ReturnType<typeof superclassesIn>;

const NAME = "[A-Za-z_]\\w*";
const TYPE = ARGUMENT_TYPES.join("|");

/** The class of the framework that this one is built on, if there is one. */
function baseOf(name: string, supplied: Superclasses): Exercise["base"] | undefined {
  const line = new Set([name]);
  for (const one of line) {
    if (one === "BuggleWorld") return one;
    if (one === "Buggle" || one === "TickBuggle") return "Buggle";
    line.add(supplied.get(one) ?? one);
  }
  return undefined;
}

function signatureIn({ method }: ExerciseFields, base: Exercise["base"], at: Path): Signature {
  if (method === undefined) {
    return base === "BuggleWorld" ? RUN : fail(at, "Give its `method`, such as `void race()`.");
  }
  const whole = new RegExp(`^(?:public\\s+)?(void|${TYPE})\\s+(${NAME})\\s*\\((.*)\\);?$`);
  const misread = (): never =>
    fail(
      [...at, "method"],
      `Write it as in Java, such as \`int walk(int n, Color c)\`, with ${listOf(ARGUMENT_TYPES)} as types.`,
    );
  const [, returns, name, inside] = whole.exec(method.trim()) ?? misread();
  const parameters = (inside.trim() === "" ? [] : inside.split(",")).map((one) => {
    const found = new RegExp(`^(${TYPE})\\s+(${NAME})$`).exec(one.trim()) ?? misread();
    return { type: found[1], name: found[2] };
  });
  if (base === "BuggleWorld" && (name !== "run" || returns !== "void" || parameters.length > 0)) {
    fail([...at, "method"], "A BuggleWorld's method is always `void run()`.");
  }
  return { name, returns, parameters };
}

function aspectsIn(
  { compare }: ExerciseFields,
  base: Exercise["base"],
  method: Signature,
  at: Path,
): Aspect[] {
  const wanted = compare ?? (method.returns === "void" ? ["cells"] : ["cells", "value"]);
  if (
    base === "BuggleWorld" &&
    wanted.some((aspect) => aspect === "home" || aspect === "position")
  ) {
    fail(at, "A BuggleWorld has no one buggle, so only `cells` and `value` can be compared.");
  }
  if (base === "Buggle" && method.returns === "void" && wanted.includes("value")) {
    fail(at, `${method.name} is void, so it has no value to compare.`);
  }
  return ASPECTS.filter((aspect) => wanted.includes(aspect));
}

function recordedExercise(outline: Outline, fields: ExerciseFields, file: string): Exercise {
  const at = ["exercises", outline.name, "recording"];
  if (fields.model || fields.rule || fields.random || fields.worlds.length > 0)
    fail(at, "A recording has its own worlds, so remove `model`, `rule`, `worlds` and `random`.");
  try {
    return { ...outline, recording: file, ...readRecording(file, outline.base, outline.method) };
  } catch (error) {
    if (error instanceof UsageError) fail(at, error.message);
    throw error;
  }
}

function exerciseOf(
  name: string,
  fields: ExerciseFields,
  supplied: Superclasses,
  origin: Origin,
): Exercise {
  const at = ["exercises", name];
  if (!new RegExp(`^${NAME}$`).test(name) || [...FRAMEWORK, "style"].includes(name)) {
    fail(at, `A student's class cannot be called ${quote(name)}.`);
  }
  const base =
    baseOf(name, supplied) ??
    baseOf(fields.base, supplied) ??
    fail(
      [...at, "base"],
      "Give Buggle, BuggleWorld, TickBuggle, or a supplied class that extends one.",
    );
  const method = signatureIn(fields, base, at);
  // A file that extends a built-in cannot take its rule away, so a model replaces it.
  const rule = fields.model === undefined ? fields.rule : undefined;
  const types = method.parameters.map(({ type }) => type).join(", ");
  if (rule && (base !== "Buggle" || types !== RULES[rule].takes.join(", "))) {
    fail([...at, "rule"], `${rule} is for a Buggle's method of (${RULES[rule].takes.join(", ")}).`);
  }
  const outline: Outline = {
    name,
    base,
    superclass: supplied.get(name) ?? fields.base,
    isSupplied: supplied.has(name),
    method,
    task: fields.task?.trim(),
    aspects: aspectsIn(fields, base, method, [...at, "compare"]),
    mayJump: fields.setPosition,
    steps: fields.steps,
    rule,
    model: fields.model && resolved(origin, fields.model),
  };
  if (fields.recording)
    return recordedExercise(outline, fields, resolved(origin, fields.recording));
  const random = fields.random && fields.random.count > 0 ? fields.random : undefined;
  if (random) checkRandom(random, outline, [...at, "random"]);
  const fixed = fields.worlds.map((world, index) =>
    worldIn(world, index, outline, [...at, "worlds", index]),
  );
  if (fixed.length === 0 && !random) fixed.push(worldIn({ arguments: [] }, 0, outline, at));
  return { ...outline, fixed, random };
}

export function settingsOf(file: Fields, origin: Origin): Settings {
  const entries = Object.entries(file.exercises);
  if (entries.length === 0) fail(["exercises"], "Give at least one exercise.");
  const named = suppliedFilesOf(file, origin);
  const supplied = withoutFramework(named).map(({ path, language, text }) => ({
    path,
    language,
    text,
  }));
  const superclasses = superclassesIn(supplied);
  return {
    exercises: entries.map(([name, fields]) => exerciseOf(name, fields, superclasses, origin)),
    supplied,
    suppliedPaths: named.flatMap((one) => one.origin ?? []),
  };
}
