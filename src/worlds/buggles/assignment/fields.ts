import { z } from "zod";
import { HEADINGS } from "../engine/grid";
import { ASPECTS, DEFAULT_STEPS, LAYOUT_NAMES } from "../model/exercise";
import { RULE_NAMES } from "../model/rules";

/* The Buggle world's part of an assignment file, as instructors write it. */

const side = z.int().min(1).max(100);
const cell = z.tuple([side, side]).describe("[x, y], with [1, 1] at the bottom left.");
const sides = z.union([side, z.strictObject({ from: side, to: side })]);
const value = z.union([z.int32(), z.boolean(), z.string()]);
const range = z.strictObject({ from: z.int32(), to: z.int32() });
const parameter = z.union([z.number(), z.boolean(), z.string()]);

/** One of the names, in any letter case. */
function named<const Name extends string>(names: readonly Name[]) {
  const spelled = (given: unknown): unknown =>
    names.find((name) => name.toUpperCase() === String(given).toUpperCase()) ?? given;
  return z.preprocess(spelled, z.enum(names));
}

const world = z.strictObject({
  name: z.string().min(1).optional(),
  drawing: z.string().optional().describe("The world as text. See docs/buggles.md."),
  size: z
    .string()
    .regex(/^([1-9]\d?|100) ?x ?([1-9]\d?|100)$/, "Give columns and rows up to 100, such as 6x4.")
    .optional()
    .describe("For a world with no drawing. By default 9x9."),
  at: cell.optional(),
  heading: named(HEADINGS).optional(),
  walls: z
    .string()
    .regex(/^[NESW]*$/, "Give the first letters of the sides, such as NE.")
    .optional()
    .describe("The sides of the buggle's first cell that have a wall."),
  bagels: z.array(cell).optional(),
  arguments: z.array(value).default([]),
  parameters: z
    .record(z.string(), parameter)
    .optional()
    .describe("Values for the world's ParameterFrame, by name."),
  expected: z.string().optional().describe("A drawing of the end, in place of a model solution."),
  returns: value.optional().describe("The method's result, beside `expected`."),
});

const random = z.strictObject({
  count: z.int().min(0).max(200).default(10),
  layout: z.enum(LAYOUT_NAMES).default("open"),
  cols: sides.default(9),
  rows: sides.default(9),
  radius: z.string().optional().describe("An int parameter n. Each side is then 2n + 1."),
  bagels: z.number().min(0).max(1).default(0).describe("The chance of one in each cell."),
  at: z.enum(["corner", "center", "any"]).default("corner"),
  heading: named([...HEADINGS, "any"]).default("EAST"),
  arguments: z
    .array(z.union([value, range]))
    .default([])
    .describe("Each a value, a range of ints, or `any` for a Color or a boolean."),
  parameters: z
    .record(z.string(), z.union([parameter, range, z.array(parameter).min(1)]))
    .optional()
    .describe(
      "For the world's ParameterFrame: each a value, a range of ints, or a list to pick from.",
    ),
});

const exercise = z.strictObject({
  base: z
    .string()
    .default("Buggle")
    .describe("What the class extends: Buggle, BuggleWorld, TickBuggle or a supplied class."),
  method: z.string().optional().describe("As in Java, such as `int census()`."),
  task: z.string().optional().describe("What to do, for the handout and the starter file."),
  model: z.string().optional().describe("A solution's file or folder, from this file's folder."),
  recording: z
    .string()
    .min(1)
    .optional()
    .describe("The worlds and their endings, as `init` writes them for students."),
  rule: z.enum(RULE_NAMES).optional().describe("A built-in way to work the expected world out."),
  compare: z.array(z.enum(ASPECTS)).min(1).optional(),
  setPosition: z.boolean().default(true).describe("False makes a call of it complain."),
  steps: z.int().min(1).max(1_000_000).default(DEFAULT_STEPS),
  worlds: z.array(world).default([]),
  random: z.union([z.literal(false), random]).optional(),
});

export const FIELDS = {
  exercises: z.record(z.string(), exercise).describe("By the name of the student's class."),
  supplied: z
    .union([z.string(), z.array(z.string()), z.record(z.string(), z.string())])
    .optional()
    .describe(
      "The course's own classes: files or folders from this file's folder, or texts by file name.",
    ),
};

export type Fields = z.output<z.ZodObject<typeof FIELDS>>;
export type ExerciseFields = z.output<typeof exercise>;
export type WorldFields = z.output<typeof world>;
