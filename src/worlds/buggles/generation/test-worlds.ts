import { Stream, subSeed } from "../../../chance";
import { Color } from "../../../color";
import { AssignmentProblem } from "../../../grading/world";
import { quote } from "../../../wording";
import { parseColor } from "../engine/colors";
import { Grid, HEADINGS, NAMED_COLORS } from "../engine/grid";
import {
  type Exercise,
  type RandomWorlds,
  type Range,
  startOf,
  type TestWorld,
  valueInWords,
} from "../model/exercise";
import { LAYOUTS } from "./layouts";
import { type Argument, RULES } from "../model/rules";

const PAINTS = [...NAMED_COLORS.values()].filter((color) => color !== Color.WHITE);

/** What an assignment file's value means for a parameter of this type, if it can be one. */
export function argumentOf(type: string, given: unknown): Argument | undefined {
  if (type === "Color") return typeof given === "string" ? parseColor(given) : undefined;
  const wanted = { int: "number", boolean: "boolean", String: "string" }[type];
  return typeof given === wanted ? (given as Argument) : undefined;
}

/** With the goal that the exercise's rule works out, unless it has one. */
export function withGoal(
  { name, rule }: Pick<Exercise, "name" | "rule">,
  world: TestWorld,
): TestWorld {
  if (world.goal || rule === undefined || world.pose === undefined) return world;
  const grid = world.grid.copy();
  try {
    const { value, end } = RULES[rule].apply(grid, world.pose, world.arguments) ?? {};
    return { ...world, goal: { grid, end: end ?? world.pose, value: valueInWords(value) } };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new AssignmentProblem(["exercises", name], `In ${world.name}, ${error.message}.`);
  }
}

function randomWorld(
  exercise: Exercise,
  random: RandomWorlds,
  name: string,
  chance: Stream,
): TestWorld {
  const between = (range: number | Range): number =>
    typeof range === "number" ? range : range.from + chance.below(range.to - range.from + 1);
  const { parameters } = exercise.method;
  const unused = [...PAINTS];
  const given = parameters.map(({ type }, index): Argument => {
    const plan = random.arguments[index];
    if (typeof plan === "object") return between(plan);
    if (plan !== "any" || type === "String") return argumentOf(type, plan) as Argument;
    if (type === "boolean") return chance.below(2) === 1;
    return unused.splice(chance.below(unused.length), 1).at(0) ?? chance.pick(PAINTS);
  });
  const radius = given[parameters.findIndex((one) => one.name === random.radius)];
  const side = typeof radius === "number" ? 2 * radius + 1 : undefined;
  const grid = new Grid(side ?? between(random.cols), side ?? between(random.rows));
  const { x, y } = {
    corner: { x: 1, y: 1 },
    center: { x: Math.ceil(grid.cols / 2), y: Math.ceil(grid.rows / 2) },
    any: chance.pick(grid.cells()),
  }[random.at];
  const heading = random.heading === "any" ? chance.below(4) : HEADINGS.indexOf(random.heading);
  LAYOUTS[random.layout](grid, { x, y }, chance);
  for (const cell of grid.cells()) {
    if (chance.fraction() < random.bagels) grid.setBagel(cell.x, cell.y);
  }
  const pose = exercise.base === "Buggle" ? { x, y, heading } : undefined;
  const values = Object.entries(random.parameters ?? {}).map(([key, plan]) => {
    const value =
      typeof plan !== "object" ? plan : "from" in plan ? between(plan) : chance.pick(plan);
    return [key, String(value)] as const;
  });
  return withGoal(exercise, { name, grid, pose, arguments: given, parameters: values });
}

/** The first failure is then the easiest one to follow. */
export function smallestFirst<World extends TestWorld>(worlds: readonly World[]): World[] {
  const area = (world: World): number => startOf(world).grid.cols * startOf(world).grid.rows;
  return worlds.toSorted((a, b) => area(a) - area(b));
}

export function generateWorlds(exercise: Exercise, seed: string): TestWorld[] {
  const { fixed, random } = exercise;
  const drawn = Array.from({ length: random?.count ?? 0 }, (_, index) => {
    const chance = new Stream(subSeed(seed, exercise.name, "world", index));
    const name = `random world ${index + 1} of seed ${quote(seed)}`;
    return randomWorld(exercise, random as RandomWorlds, name, chance);
  });
  return smallestFirst([...fixed, ...drawn]);
}
