import { z } from "zod";
import { MOST_ARGUMENT_LISTS } from "../api/signature";

/* The stored format of a model's behaviour. It holds nothing of the model's source or bytecode. */

export const RECORDING_VERSION = 1;

const shown = z.union([z.int(), z.string()]);

/** One scenario that a state graph cannot show, with the model's answers. */
const example = z.object({
  /** The births and actions, as a scenario's words. */
  words: z.array(z.int()),
  /** By step: its answer, and then the colour and text of each critter so far. Null was left to chance. */
  answers: z.array(z.array(shown.nullable())),
});

export const recordingSchema = z.object({
  recordingVersion: z.literal(RECORDING_VERSION),
  signature: z.object({
    parameters: z.array(z.object({ name: z.string(), type: z.string() })),
    argumentLists: z
      .array(z.array(z.union([z.int(), z.boolean(), z.string()])))
      .min(1)
      .max(MOST_ARGUMENT_LISTS),
  }),
  /** The family's `driverSettings`, which give the views their meaning. */
  settings: z.array(z.string()),
  /** The smallest state graph with the model's behaviour, as on the wire. Node 0 holds the births. */
  nodes: z.array(z.array(z.int())).min(1),
  /** By node, and then for the states that were reached and not explored. */
  looks: z.array(z.tuple([z.int(), z.string()])),
  /** The model's states did not close, and it was explored for lives of up to this many calls. */
  depth: z.int().min(0).optional(),
  /** Several critters of a model that shares state. */
  crowds: z.array(example).optional(),
  /** Single lives that go beyond the states that were explored. */
  lives: z.array(example).optional(),
});

export type Recording = z.infer<typeof recordingSchema>;
export type Example = z.infer<typeof example>;
