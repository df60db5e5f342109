import { z } from "zod";
import type { World } from "../grading/world";
import { lateSchema } from "./late";
import { rubricSchema } from "./rubric";

export const ASSIGNMENT_VERSION = 1;

const points = z.number().min(0).max(1000);

const style = z.strictObject({
  perFinding: points.default(0.25),
  cap: points.default(2).describe("The most that all the rules together can take away."),
  advice: z
    .enum(["note", "charge", "off"])
    .optional()
    .describe("Advice is a note by default. With charge, it is the check style/advice."),
});

const common = {
  $schema: z.string().optional(),
  schemaVersion: z.literal(ASSIGNMENT_VERSION).optional(),
  name: z.string().min(1).optional().describe("Shown in results. By default, the file's name."),
  title: z.string().optional(),
  extends: z.string().optional().describe("A built-in assignment that this one changes."),
  points: z
    .record(z.string(), points)
    .optional()
    .describe("By check id. Either half of an id may be *."),
  hidden: z
    .array(z.string())
    .optional()
    .describe("Checks that students do not see until grades are out. Either half may be *."),
  studentVersion: z
    .strictObject({
      checks: z
        .record(z.string(), points)
        .describe("The only checks that are run, with their points."),
      notChecked: z.record(z.string(), points).default({}),
      unnamedChecks: z.int().min(0).default(0),
    })
    .optional()
    .describe("Written by `init`: which checks this version of the assignment runs."),
  late: lateSchema.optional().describe("What late work costs."),
  rubric: rubricSchema
    .optional()
    .describe("By check id: the items that markers choose from. A new id adds a check."),
  limits: z
    .strictObject({
      callSeconds: z.number().min(0.1).max(600).default(1),
      batchSeconds: z.number().min(0.5).max(3600).default(5),
      memoryMegabytes: z.int().min(64).max(2048).default(128),
    })
    .prefault({}),
  style: z
    .union([z.boolean(), style])
    .default(false)
    .transform((given) => (given === true ? style.parse({}) : given))
    .describe("Whether to check style, or what a finding costs."),
  typeErrors: z
    .enum(["note", "charge"])
    .optional()
    .describe(
      "TypeScript's type errors only explain a failure by default. With charge, they fail compiles.",
    ),
};

export type CommonFields = z.output<z.ZodObject<typeof common>>;

/** The whole file, after `extends` has been applied. */
export function schemaOf(world: World): z.ZodObject {
  return z.strictObject({ ...common, world: z.literal(world.name), ...world.fields });
}
