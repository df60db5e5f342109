import { hiddenIn, type Run } from "../../../grading/world";
import { counted } from "../../../wording";
import { ModelProblem, solvedByModel } from "../checks/test-cases";
import { colorName, letterOf } from "../engine/colors";
import { drawingOf } from "../engine/drawing";
import {
  type Aspect,
  aspectsAmong,
  callOf,
  type Exercise,
  expectedBuggles,
  signatureOf,
  startOf,
  type TestWorld,
  withoutAspects,
} from "../model/exercise";
import type { Settings } from "./settings";

const COMPARED: Readonly<Record<Aspect, string>> = {
  cells: "the size, the walls, and each cell's colour, bagel and text",
  home: "the buggle ends with the position, heading, colour and brush that it began with",
  position: "where the buggle ends",
  value: "what the method returns",
};

const RESULTS = "the results in the world's `ParameterFrame`";

/** The fixed world with the most in it. Only the model can show how a world lays itself out. */
async function exampleOf(
  exercise: Exercise,
  { supplied }: Settings,
  run: Run,
): Promise<TestWorld | undefined> {
  const interest = (world: TestWorld): number =>
    [startOf(world).grid, world.goal?.grid ?? startOf(world).grid].reduce(
      (sum, one) => sum + one.colors.size + one.bagels.size + one.eastWalls.size,
      0,
    );
  const example = exercise.fixed.toSorted((a, b) => interest(b) - interest(a)).at(0);
  if (!example || exercise.base === "Buggle" || exercise.model === undefined) return example;
  try {
    const [solved] = await solvedByModel(exercise, supplied, [example], run);
    return example.goal ? solved : withoutAspects(solved, aspectsAmong(exercise, hiddenIn(run)));
  } catch (error) {
    if (error instanceof ModelProblem) return undefined;
    throw error;
  }
}

function exampleLines(exercise: Exercise, world: TestWorld): string[] {
  const { pose, laidOut, goal } = world;
  const { grid, buggles } = startOf(world);
  const fenced = (drawing: string): string => `\`\`\`text\n${drawing}\n\`\`\``;
  const paints = [...grid.colors.values(), ...(goal?.grid?.colors.values() ?? [])];
  const key = [...new Set(paints.map((color) => `\`${letterOf(color)}\` is ${colorName(color)}`))];
  const legend = `(1,1) is at the bottom left. ${[...key, "`o` is a bagel"].join(", ")} and an arrow is the buggle.`;
  const call = `\`${callOf(exercise, world)}\``;
  const before = [`For example, before ${call}:`, fenced(drawingOf(grid, buggles))];
  if (goal?.grid === undefined) return (pose ?? laidOut) ? [...before, legend] : [];

  const hasResult = exercise.aspects.includes("value") && goal.value !== undefined;
  const result = hasResult ? `, when it returns \`${goal.value}\`` : "";
  const after = fenced(drawingOf(goal.grid, expectedBuggles(exercise.aspects, world)));
  const fits = !exercise.isSupplied && grid.cols === goal.grid.cols && grid.rows === goal.grid.rows;
  return (pose ?? laidOut ?? fits)
    ? [...before, `And after${result}:`, after, legend]
    : [`For example, after ${call}${result}:`, after, legend];
}

function sectionOf(exercise: Exercise, example: TestWorld | undefined): string[] {
  const { name, base, superclass, method, task, aspects, fixed, random, mayJump, steps } = exercise;
  const worlds =
    counted(fixed.length, "fixed world") + (random ? ` and ${counted(random.count)} random` : "");
  return [
    `## ${name}`,
    exercise.isSupplied
      ? `The course supplies \`${name}\`, and your copy of it is ignored. Write the classes that it uses.`
      : `Write a class \`${name}\` that extends \`${superclass}\`, with the method \`${signatureOf(method)}\`.`,
    ...(task ? [task] : []),
    (base === "Buggle"
      ? `The grader makes one ${name}, puts it in a world, raises its brush and calls the method once.`
      : "The grader makes one, and calls `setup()`, `reset()` and `run()`.") +
      (mayJump ? "" : " You may not use `setPosition`.") +
      ` A complaint, or more than ${counted(steps, "step")}, fails the world.`,
    `Your class is tried in ${worlds}. These must be right in every one:`,
    aspects
      .map(
        (aspect) =>
          `- \`${name}/${aspect}\`: ${aspect === "value" && base === "BuggleWorld" ? RESULTS : COMPARED[aspect]}.`,
      )
      .join("\n"),
    ...(example ? exampleLines(exercise, example) : []),
  ];
}

export async function handoutOf(settings: Settings, run: Run): Promise<string> {
  const blocks: string[] = [];
  for (const exercise of settings.exercises)
    blocks.push(...sectionOf(exercise, await exampleOf(exercise, settings, run)));
  return `${blocks.join("\n\n")}\n`;
}
