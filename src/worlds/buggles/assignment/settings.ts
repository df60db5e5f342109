import { AssignmentProblem, type Origin } from "../../../grading/world";
import type { SourceFile } from "../../../source/file";
import { UsageError } from "../../../usage-error";
import { counted, listOf, quote } from "../../../wording";
import { type Drawing, DrawingError, readDrawing } from "../engine/drawing";
import { EAST, Grid, HEADINGS } from "../engine/grid";
import { ARGUMENT_TYPES } from "../protocol/messages";
import { FRAMEWORK } from "../remote/host-bindings";
import {
  type Aspect,
  ASPECTS,
  type Exercise,
  type Goal,
  type RandomWorlds,
  RUN,
  type Signature,
  type TestWorld,
  valueInWords,
} from "../model/exercise";
import type { ExerciseFields, Fields, WorldFields } from "./fields";
import { readRecording } from "./recording";
import { resolved, superclassesIn, suppliedFilesOf, withoutFramework } from "./supplied";
import { type Argument, RULES } from "../model/rules";
import { argumentOf, withGoal } from "../generation/test-worlds";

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
type Path = readonly PropertyKey[];
type Outline = Omit<Exercise, "fixed" | "random">;

const NAME = "[A-Za-z_]\\w*";
const TYPE = ARGUMENT_TYPES.join("|");
const LARGEST_RADIUS = 49;

function fail(at: Path, message: string): never {
  throw new AssignmentProblem(at, message);
}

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

function drawingIn(text: string, at: Path): Drawing {
  try {
    return readDrawing(text);
  } catch (error) {
    if (error instanceof DrawingError) fail(at, error.message);
    throw error;
  }
}

function valueIn(type: string, given: unknown, at: Path): Argument {
  const example = type === "Color" ? ', such as blue or "#ff8800"' : "";
  return argumentOf(type, given) ?? fail(at, `This must be of type ${type}${example}.`);
}

function requireCount({ name, parameters }: Signature, given: readonly unknown[], at: Path): void {
  if (given.length === parameters.length) return;
  const wanted = counted(parameters.length, "argument");
  fail(at, `${name} takes ${wanted}, but \`arguments\` gives ${given.length}.`);
}

function goalIn(
  world: WorldFields,
  { method, aspects, base }: Outline,
  at: Path,
): Goal | undefined {
  if (world.expected === undefined) {
    if (world.returns !== undefined) fail([...at, "returns"], "This goes with `expected`.");
    return undefined;
  }
  const { grid, pose } = drawingIn(world.expected, [...at, "expected"]);
  if (aspects.includes("position") && pose === undefined) {
    fail([...at, "expected"], "The position is compared, so draw the buggle where it ends.");
  }
  const goal = { grid, end: pose, buggles: pose && [pose] };
  if (!aspects.includes("value")) return goal;
  if (base === "BuggleWorld")
    fail([...at, "expected"], "A world's results come from a `model`, so remove this drawing.");
  if (world.returns === undefined) fail(at, "The value is compared, so say what it `returns`.");
  const value = valueIn(method.returns, world.returns, [...at, "returns"]);
  return { ...goal, value: valueInWords(value) };
}

function requireWorld({ base }: Outline, parameters: object | undefined, at: Path): void {
  if (parameters === undefined || base === "BuggleWorld") return;
  fail([...at, "parameters"], "These are for a BuggleWorld. A Buggle's method takes `arguments`.");
}

function worldIn(world: WorldFields, index: number, outline: Outline, at: Path): TestWorld {
  if (world.drawing !== undefined && world.size !== undefined) {
    fail([...at, "size"], "A world with a drawing takes its size from that.");
  }
  const drawn: Drawing =
    world.drawing === undefined
      ? { grid: new Grid(...(world.size?.split("x").map(Number) ?? [])) }
      : drawingIn(world.drawing, [...at, "drawing"]);
  const { grid } = drawn;
  const inside = ([x, y]: readonly number[], ...where: Path): [number, number] =>
    grid.contains(x, y)
      ? [x, y]
      : fail([...at, ...where], `(${x},${y}) is outside this ${grid.cols}x${grid.rows} world.`);
  const [x, y] = inside(world.at ?? [drawn.pose?.x ?? 1, drawn.pose?.y ?? 1], "at");
  const heading = world.heading ? HEADINGS.indexOf(world.heading) : (drawn.pose?.heading ?? EAST);
  for (const side of world.walls ?? "") grid.setWall(x, y, "NESW".indexOf(side));
  world.bagels?.forEach((cell, which) => grid.setBagel(...inside(cell, "bagels", which)));
  requireCount(outline.method, world.arguments, at);
  requireWorld(outline, world.parameters, at);
  const testWorld = withGoal(outline, {
    name: world.name ? `the world ${quote(world.name)}` : `fixed world ${index + 1}`,
    grid,
    pose: outline.base === "Buggle" ? { x, y, heading } : undefined,
    arguments: outline.method.parameters.map(({ type }, which) =>
      valueIn(type, world.arguments[which], [...at, "arguments", which]),
    ),
    parameters: Object.entries(world.parameters ?? {}).map(([name, value]) => [name, `${value}`]),
    goal: goalIn(world, outline, at),
  });
  if (testWorld.goal === undefined && outline.model === undefined) {
    fail(at, "Nothing says how this world should end. Give it `expected`, or give a `model`.");
  }
  return testWorld;
}

function checkRandom(random: RandomWorlds, outline: Outline, at: Path): void {
  const { method, model, rule } = outline;
  if (model === undefined && rule === undefined) fail(at, "Random worlds need a `model` solution.");
  const ordered = (range: unknown, ...where: Path): void => {
    const { from = 0, to = 0 } = range as { from?: number; to?: number };
    if (from > to) fail([...at, ...where], "`from` is more than `to`.");
  };
  ordered(random.cols, "cols");
  ordered(random.rows, "rows");
  requireWorld(outline, random.parameters, at);
  for (const [name, plan] of Object.entries(random.parameters ?? {}))
    ordered(plan, "parameters", name);
  requireCount(method, random.arguments, at);
  method.parameters.forEach(({ type }, index) => {
    const plan = random.arguments[index];
    if (typeof plan === "object" && type === "int") ordered(plan, "arguments", index);
    else if (plan !== "any" || type === "int") valueIn(type, plan, [...at, "arguments", index]);
  });
  if (random.radius === undefined) return;
  const plan = random.arguments[method.parameters.findIndex(({ name }) => name === random.radius)];
  const ends = typeof plan === "object" ? [plan.from, plan.to] : [plan];
  if (!ends.every((end) => typeof end === "number" && end >= 0 && end <= LARGEST_RADIUS)) {
    fail([...at, "radius"], `Name an int parameter that runs from 0 to at most ${LARGEST_RADIUS}.`);
  }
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
