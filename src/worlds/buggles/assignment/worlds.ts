import { AssignmentProblem } from "../../../grading/world";
import { counted, quote } from "../../../wording";
import { type Drawing, DrawingError, readDrawing } from "../engine/drawing";
import { EAST, Grid, HEADINGS } from "../engine/grid";
import { argumentOf, withGoal } from "../generation/test-worlds";
import {
  type Exercise,
  type Goal,
  type RandomWorlds,
  type Signature,
  type TestWorld,
  valueInWords,
} from "../model/exercise";
import type { Argument } from "../model/rules";
import type { WorldFields } from "./fields";

/* Reads an exercise's fixed and random worlds, or says what is wrong with them. */

export type Path = readonly PropertyKey[];
export type Outline = Omit<Exercise, "fixed" | "random">;

const LARGEST_RADIUS = 49;

export function fail(at: Path, message: string): never {
  throw new AssignmentProblem(at, message);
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

export function worldIn(world: WorldFields, index: number, outline: Outline, at: Path): TestWorld {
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

export function checkRandom(random: RandomWorlds, outline: Outline, at: Path): void {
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
