import { z } from "zod";
import { replacingKeys } from "../../../assignment/shapes";
import { parameterTypes } from "../../../species/api/signature";
import {
  identifier,
  named,
  REPLACING_KEYS,
  SPECIES_FIELDS,
} from "../../../species/assignment/fields";
import { DIRECTIONS } from "../engine/numbers";
import { EDITION } from "../engine/rules";
import { ENUMS } from "../family/family";

/* This world's part of an assignment file, as instructors write it. */

const species = z.strictObject({
  ...SPECIES_FIELDS,
  parameters: z
    .record(identifier("hunger"), named(parameterTypes(ENUMS)))
    .optional()
    .describe(
      "In a students' version, for a species whose moves are withheld: its constructor's parameters.",
    ),
  free: z.boolean().optional().describe("The student decides all that it does."),
  original: z
    .boolean()
    .optional()
    .describe("If false, a free species may behave as any animal does."),
  directions: z
    .partialRecord(z.enum(DIRECTIONS), named(DIRECTIONS))
    .optional()
    .describe("Moves that take the place of its model's, as in { EAST: WEST }."),
});

replacingKeys.add(species, { keys: REPLACING_KEYS });

const side = z.int().min(2).max(1000);
const count = z.int().min(1).max(1000);
const points = z.int().min(0).max(100).default(1);

export const FIELDS = {
  edition: z.literal(EDITION).optional(),
  grid: z
    .strictObject({ width: side.default(60), height: side.default(50), each: count.default(25) })
    .prefault({}),
  sleep: z
    .strictObject({
      afterMeals: count.default(1),
      least: count.default(1),
      most: count.default(40),
    })
    .prefault({})
    .describe("A critter sleeps after every so many meals, for a random number of rounds."),
  mating: z.strictObject({ rounds: count.default(20) }).prefault({}),
  score: z
    .strictObject({ alive: points, kills: points, food: points })
    .prefault({})
    .describe("What a species scores for each living critter, each kill and each meal."),
  readings: z
    .strictObject({
      randomRepeats: named(["allowed", "either"]).default("either"),
      boxedBoolean: z.boolean().default(true),
      secondConstructor: z.boolean().default(true),
      seedParameter: z.boolean().default(true),
    })
    .prefault({})
    .describe("Where handouts can be read in two ways. By default both pass."),
  species: z.record(identifier("Hippo"), z.union([z.literal(false), species])),
};

export type Fields = z.output<z.ZodObject<typeof FIELDS>>;
export type SpeciesFields = z.output<typeof species>;
