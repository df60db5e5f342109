import path from "node:path";
import { AssignmentProblem, type Origin } from "../../../grading/world";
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
import { type ExerciseFields, type WorldFields } from "./fields";
import { type Argument, RULES } from "../model/rules";
import { argumentOf, withGoal } from "../generation/test-worlds";

/* Turns an assignment file's exercises into ones that can be run, or says why it cannot. */

type Path = readonly PropertyKey[];
type Outline = Omit<Exercise, "fixed" | "random">;

const NAME = "[A-Za-z_]\\w*";
const TYPE = ARGUMENT_TYPES.join("|");
const LARGEST_RADIUS = 49;

function fail(at: Path, message: string): never {
  throw new AssignmentProblem(at, message);
}

function signatureIn({ base, method }: ExerciseFields, at: Path): Signature {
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

function aspectsIn({ base, compare }: ExerciseFields, method: Signature, at: Path): Aspect[] {
  const wanted = compare ?? (method.returns === "void" ? ["cells"] : ["cells", "value"]);
  if (base === "BuggleWorld" && wanted.some((aspect) => aspect !== "cells")) {
    fail(at, "A BuggleWorld has no one buggle and no result, so only `cells` can be compared.");
  }
  if (method.returns === "void" && wanted.includes("value")) {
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

function goalIn(world: WorldFields, { method, aspects }: Outline, at: Path): Goal | undefined {
  if (world.expected === undefined) {
    if (world.returns !== undefined) fail([...at, "returns"], "This goes with `expected`.");
    return undefined;
  }
  const { grid, pose } = drawingIn(world.expected, [...at, "expected"]);
  if (aspects.includes("position") && pose === undefined) {
    fail([...at, "expected"], "The position is compared, so draw the buggle where it ends.");
  }
  if (!aspects.includes("value")) return { grid, end: pose, value: valueInWords(undefined) };
  if (world.returns === undefined) fail(at, "The value is compared, so say what it `returns`.");
  const value = valueIn(method.returns, world.returns, [...at, "returns"]);
  return { grid, end: pose, value: valueInWords(value) };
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
  const testWorld = withGoal(outline, {
    name: world.name ? `the world ${quote(world.name)}` : `fixed world ${index + 1}`,
    grid,
    pose: outline.base === "Buggle" ? { x, y, heading } : undefined,
    arguments: outline.method.parameters.map(({ type }, which) =>
      valueIn(type, world.arguments[which], [...at, "arguments", which]),
    ),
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

function exerciseOf(name: string, fields: ExerciseFields, { folder }: Origin): Exercise {
  const at = ["exercises", name];
  if (!new RegExp(`^${NAME}$`).test(name) || [...FRAMEWORK, "style"].includes(name)) {
    fail(at, `A student's class cannot be called ${quote(name)}.`);
  }
  const method = signatureIn(fields, at);
  // A file that extends a built-in cannot take its rule away, so a model replaces it.
  const rule = fields.model === undefined ? fields.rule : undefined;
  const types = method.parameters.map(({ type }) => type).join(", ");
  if (rule && (fields.base !== "Buggle" || types !== RULES[rule].takes.join(", "))) {
    fail([...at, "rule"], `${rule} is for a Buggle's method of (${RULES[rule].takes.join(", ")}).`);
  }
  const outline: Outline = {
    name,
    base: fields.base,
    method,
    task: fields.task?.trim(),
    aspects: aspectsIn(fields, method, [...at, "compare"]),
    mayJump: fields.setPosition,
    steps: fields.steps,
    rule,
    model: fields.model && path.resolve(folder, fields.model),
  };
  const random = fields.random && fields.random.count > 0 ? fields.random : undefined;
  if (random) checkRandom(random, outline, [...at, "random"]);
  const fixed = fields.worlds.map((world, index) =>
    worldIn(world, index, outline, [...at, "worlds", index]),
  );
  if (fixed.length === 0 && !random) fixed.push(worldIn({ arguments: [] }, 0, outline, at));
  return { ...outline, fixed, random };
}

export function exercisesOf(all: Record<string, ExerciseFields>, origin: Origin): Exercise[] {
  const entries = Object.entries(all);
  if (entries.length === 0) fail(["exercises"], "Give at least one exercise.");
  return entries.map(([name, fields]) => exerciseOf(name, fields, origin));
}
