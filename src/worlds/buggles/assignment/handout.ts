import { counted } from "../../../wording";
import { colorName, letterOf } from "../engine/colors";
import { drawingOf } from "../engine/drawing";
import { type Aspect, callOf, type Exercise, signatureOf, type TestWorld } from "../model/exercise";

const COMPARED: Readonly<Record<Aspect, string>> = {
  cells: "the size, the walls, and each cell's colour, bagel and text",
  home: "the buggle ends with the position, heading, colour and brush that it began with",
  position: "where the buggle ends",
  value: "what the method returns",
};

/** The fixed world with the most in it. A model is not run for a handout. */
function exampleOf({ fixed }: Exercise): TestWorld | undefined {
  const interest = ({ grid, goal }: TestWorld): number =>
    [grid, goal?.grid ?? grid].reduce(
      (sum, one) => sum + one.colors.size + one.bagels.size + one.eastWalls.size,
      0,
    );
  return fixed.toSorted((a, b) => interest(b) - interest(a)).at(0);
}

function exampleLines(exercise: Exercise, world: TestWorld): string[] {
  const { grid, pose, goal } = world;
  const fenced = (drawing: string): string => `\`\`\`text\n${drawing}\n\`\`\``;
  const before = [
    `For example, before \`${callOf(exercise, world)}\`:`,
    fenced(drawingOf(grid, pose ? [pose] : [])),
  ];
  const paints = [...grid.colors.values(), ...(goal?.grid.colors.values() ?? [])];
  const key = [...new Set(paints.map((color) => `\`${letterOf(color)}\` is ${colorName(color)}`))];
  const legend = `(1,1) is at the bottom left. ${[...key, "`o` is a bagel"].join(", ")} and an arrow is the buggle.`;
  if (goal === undefined) return [...before, legend];
  const result = exercise.aspects.includes("value") ? `, when it returns \`${goal.value}\`` : "";
  const home = pose && exercise.aspects.includes("home") ? [pose] : [];
  return [...before, `And after${result}:`, fenced(drawingOf(goal.grid, home)), legend];
}

function sectionOf(exercise: Exercise): string[] {
  const { name, base, method, task, aspects, fixed, random, mayJump, steps } = exercise;
  const worlds =
    counted(fixed.length, "fixed world") + (random ? ` and ${counted(random.count)} random` : "");
  const example = exampleOf(exercise);
  return [
    `## ${name}`,
    `Write a class \`${name}\` that extends \`${base}\`, with the method \`${signatureOf(method)}\`.`,
    ...(task ? [task] : []),
    (base === "Buggle"
      ? `The grader makes one ${name}, puts it in a world, raises its brush and calls the method once.`
      : "The grader makes one, and calls `setup()`, `reset()` and `run()`.") +
      (mayJump ? "" : " You may not use `setPosition`.") +
      ` A complaint, or more than ${counted(steps, "step")}, fails the world.`,
    `Your class is tried in ${worlds}. These must be right in every one:`,
    aspects.map((aspect) => `- \`${name}/${aspect}\`: ${COMPARED[aspect]}.`).join("\n"),
    ...(example ? exampleLines(exercise, example) : []),
  ];
}

export function handoutOf(exercises: readonly Exercise[]): string {
  return `${exercises.flatMap(sectionOf).join("\n\n")}\n`;
}
