import { z } from "zod";
import { replacingKeys } from "../../../assignment/shapes";
import { parameterTypes } from "../../../species/api/signature";
import { COLORS } from "../../../species/api/values";
import {
  identifier,
  named,
  REPLACING_KEYS,
  SPECIES_FIELDS,
} from "../../../species/assignment/fields";
import { EDITION_NAMES } from "../engine/edition";
import { ACTIONS, HEADINGS, NEIGHBORS } from "../engine/view";
import { ENUMS } from "../family/family";
import { MOST_COUNT_IN_RULE } from "../model/rule-table";

/* The critter world's part of an assignment file, as instructors write it. */

function oneOrMore<Item extends z.ZodType>(item: Item) {
  return z.union([item, z.array(item).min(1)]);
}

const neighbors = oneOrMore(named(NEIGHBORS)).optional();
const directions = oneOrMore(named(HEADINGS)).optional();
const threat = z.boolean().optional();
const count = z.int().min(0).max(MOST_COUNT_IN_RULE).optional();
const action = named(ACTIONS);

const condition = z.strictObject({
  front: neighbors,
  right: neighbors,
  back: neighbors,
  left: neighbors,
  direction: directions,
  infectCount: z.strictObject({ atLeast: count, atMost: count }).optional(),
  frontThreat: threat,
  rightThreat: threat,
  backThreat: threat,
  leftThreat: threat,
  frontDirection: directions,
  rightDirection: directions,
  backDirection: directions,
  leftDirection: directions,
});

const rule = z.strictObject({
  when: oneOrMore(condition).optional().describe("With a list, any one of them."),
  do: action.optional(),
  cycle: z.array(action).min(1).max(100).optional(),
  oneOf: z
    .union([z.array(action).min(1), z.partialRecord(action, z.int().min(1).max(1000))])
    .optional()
    .describe("Equally likely actions, or a weight for each."),
});

const repeats = named(["allowed", "forbidden", "either"]);

function look<Value extends z.ZodType>(value: Value) {
  const changing = z.strictObject({
    any: z.literal(true).optional().describe("The student chooses."),
    argument: identifier("shade").optional().describe("The constructor's parameter of this name."),
    ifTrue: value.optional(),
    ifFalse: value.optional(),
    cycle: z.array(value).min(2).max(50).optional(),
    oneOf: z.array(value).min(2).max(12).optional(),
    every: z.int().min(1).max(100).optional().describe("Moves between changes."),
    repeats: repeats.optional(),
    first: value.optional(),
    afterInfecting: value.optional(),
  });
  return z.union([value, changing]).optional();
}

const hex = z.string().regex(/^#[0-9a-fA-F]{6}$/, {
  error: ({ input }) =>
    /^#|^[0-9a-f]{6}$|\d+\s*,/i.test(String(input))
      ? 'Write a color of your own as # and six hex digits, in quotes: "#ff8800".'
      : undefined,
});
const color = z.union([named([...COLORS.keys()]), hex]);

/** `false` takes back what the extended assignment says. */
function removable<Value extends z.ZodType>(value: Value) {
  return z.union([value, z.literal(false)]).optional();
}

const species = z.strictObject({
  ...SPECIES_FIELDS,
  parameters: z
    .record(identifier("hunger"), named(parameterTypes(ENUMS)))
    .optional()
    .describe("The type of each parameter of its constructor, by name."),
  free: z.boolean().optional().describe("The student decides how it moves."),
  original: z
    .boolean()
    .optional()
    .describe("If false, a free species may move as any animal does."),
  flag: removable(identifier("polar")).describe("The name of its constructor's boolean parameter."),
  color: look(color),
  text: look(z.string().max(100)),
  moves: removable(z.array(rule).min(1).max(50)).describe("The first rule that applies decides."),
  examples: z
    .array(z.array(named(NEIGHBORS)).max(200))
    .optional()
    .describe("Sequences of things in front, for the handout."),
});

replacingKeys.add(species, { keys: REPLACING_KEYS });

const editionName = named(EDITION_NAMES);
const side = z.int().min(2).max(1000);

export const FIELDS = {
  edition: z
    .union([
      editionName,
      z.strictObject({
        name: editionName,
        followsCode: z
          .boolean()
          .optional()
          .describe("Work that calls another edition is graded under that one."),
        orderByInfectCount: z.boolean().optional(),
        safeAfterHopOrBirth: z.boolean().optional(),
        infectPercent: z.int().min(1).max(100).optional(),
      }),
    ])
    .default({ name: "infect-count", followsCode: true }),
  grid: z
    .strictObject({
      width: side.default(60),
      height: side.default(40),
      each: z.int().min(1).max(1000).default(30),
    })
    .prefault({}),
  readings: z
    .strictObject({
      randomRepeats: repeats.default("either"),
      infectionKnown: named(["onAnswer", "onSight", "either"]).default("either"),
      boxedBoolean: z.boolean().default(true),
      secondConstructor: z.boolean().default(true),
    })
    .prefault({})
    .describe("Where handouts can be read in two ways. By default both pass."),
  species: z.record(identifier("WhiteTiger"), z.union([z.literal(false), species])),
};

export type Fields = z.output<z.ZodObject<typeof FIELDS>>;
export type SpeciesFields = z.output<typeof species>;
export type RuleFields = z.output<typeof rule>;
