import { z } from "zod";
import { MOST_ARGUMENT_LISTS } from "../api/signature";
import type { Structure } from "../checks/structure";

/* The keys that a species has in the assignment file of every family. */

export function identifier(example: string): z.ZodString {
  const advice = `This is a name in code, such as ${example}: letters and digits, with no spaces.`;
  return z.string().regex(/^[A-Za-z_]\w*$/, advice);
}

/** One of the names, in any letter case, or as code spells it: `Color.RED`. */
export function named<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  const plain = (text: string): string =>
    text
      .toUpperCase()
      .replace(/^(COLOR|ACTION|NEIGHBOR|DIRECTION)\./, "")
      .replace("GREY", "GRAY")
      .replace(/[\s_-]/g, "");
  const spelled = (given: unknown): unknown =>
    typeof given === "string"
      ? (names.find((name) => plain(name) === plain(given)) ?? given)
      : given;
  const usual = [...names, ...names.map((name) => name.toLowerCase())];
  const british = usual.map((name) => name.replace("GRAY", "GREY").replace("gray", "grey"));
  return z.preprocess(spelled, z.enum(names).meta({ enum: [...new Set([...usual, ...british])] }));
}

const argument = z.union([
  z.int().min(-1_000_000).max(1_000_000),
  z.boolean(),
  z.string().max(100),
]);

/** A species with one of these owes nothing to the species of that name in the assignment that it extends. */
export const REPLACING_KEYS = ["model", "recording"];

export const SPECIES_FIELDS = {
  model: z
    .string()
    .min(1)
    .optional()
    .describe("Your own solution: a Java or TypeScript file, from this file's folder."),
  recording: z
    .string()
    .min(1)
    .optional()
    .describe("What a model does, as `init` writes it for students."),
  withheld: z
    .array(z.string())
    .optional()
    .describe("Aspects, such as moves, whose rules `init` has kept out of a students' version."),
  arguments: z
    .array(z.array(argument).max(8))
    .min(1)
    .max(MOST_ARGUMENT_LISTS)
    .optional()
    .describe("Lists of constructor arguments to try."),
  extends: identifier("Lion").optional().describe("Its superclass."),
  inherits: z
    .array(identifier("getMove"))
    .optional()
    .describe("Methods that it must not override."),
  declares: z
    .array(identifier("toString"))
    .optional()
    .describe("Methods or fields that it must have."),
};

export type SharedSpeciesFields = z.output<z.ZodObject<typeof SPECIES_FIELDS>>;

export function structureOf({
  extends: parent,
  inherits,
  declares,
}: SharedSpeciesFields): Structure | undefined {
  return parent || inherits?.length || declares?.length
    ? { extends: parent, inherits, declares }
    : undefined;
}
