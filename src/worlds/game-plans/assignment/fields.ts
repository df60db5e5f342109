import { z } from "zod";

const steps = z
  .union([z.string(), z.array(z.string())])
  .describe("Steps and names of setups, as a list or with semicolons between them.");

export const FIELDS = {
  about: z.string().optional().describe("The handout's description of the game, as Markdown."),
  map: z.string().optional().describe("A map that students are given, in the starter and handout."),
  setups: z.record(z.string(), steps).optional().describe("Steps that scenarios share, by name."),
  scenarios: z
    .record(
      z.string(),
      z.strictObject({
        says: z.string().optional().describe("What it asks for, in a sentence."),
        steps,
      }),
    )
    .optional()
    .describe("By check id, such as Owl/keys. A name alone is put under Game."),
  solution: z
    .string()
    .optional()
    .describe("A right plan, relative to this file, that only `assignment validate` reads."),
};

export type Fields = z.output<z.ZodObject<typeof FIELDS>>;
