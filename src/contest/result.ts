import { z } from "zod";

/* The stored format of contest.json. Within a version, fields are only ever added, as optional. */

const share = z.number().min(0).max(1);

const playedWorld = z.object({
  seed: z.string(),
  seats: z.array(z.string().nullable()).describe("Entrants, in order. Food takes a null seat."),
  counts: z.array(z.int().min(0)).describe("Each seat's critters at the end. 0 for a forfeit."),
  lasted: z
    .array(z.int().min(0))
    .optional()
    .describe("For how many rounds each seat had a critter. 0 for a forfeit."),
  population: z.int().min(1),
  forfeits: z.array(z.object({ id: z.string(), reason: z.string() })).optional(),
});

const bout = z.object({
  name: z.string(),
  final: z.literal(true).optional(),
  worlds: z.array(playedWorld),
});

const standing = z.object({
  rank: z.int().min(1),
  id: z.string(),
  name: z.string().optional(),
  survival: share.describe("Its mean share of the population. A finalist's is that in the final."),
  lasted: z
    .number()
    .min(0)
    .optional()
    .describe("If it always died out: after how many rounds, on average."),
  score: z.number().optional().describe("In a contest that ranks by score: its mean score."),
  interval: z.tuple([share, share]).describe("The 95% confidence interval of `survival`."),
  ranks: z.tuple([z.int(), z.int()]).describe("The best and worst rank that luck could explain."),
  apartFromNext: z.boolean().describe("Whether it can be told apart from the next one."),
  worlds: z.int().min(0).describe("How many it played, in its group and the final together."),
  forfeits: z.int().min(0),
  finalist: z.literal(true).optional(),
  groupSurvival: share.optional().describe("Where there was a final: its share before that."),
  reason: z.string().optional().describe("Why it could not play, or first forfeited."),
  notes: z.array(z.string()).optional(),
});

const submission = z.object({
  id: z.string(),
  name: z.string().optional(),
  files: z.array(
    z.object({
      path: z.string(),
      text: z.string(),
      language: z.enum(["java", "typescript", "javascript"]),
    }),
  ),
  unread: z.array(z.object({ path: z.string(), reason: z.string() })),
  unreadable: z.string().optional(),
  free: z.string().optional().describe("The class that the TA named as its entry."),
  reason: z.string().optional().describe("Why it cannot play."),
  notes: z.array(z.string()),
});

export const contestSchema = z.object({
  schemaVersion: z.literal(1),
  assignment: z.string(),
  seed: z.string(),
  format: z.enum(["standard", "round-robin", "groups"]),
  species: z.string(),
  edition: z.string(),
  width: z.int(),
  height: z.int(),
  each: z.int(),
  rounds: z.int(),
  worlds: z.int().describe("How many seeds. Each is played in every rotation of the seats."),
  fullScore: z
    .int()
    .min(1)
    .optional()
    .describe(
      "If present, the contest ranks by score: `counts` are scores, and each share is a share of this.",
    ),
  notes: z.array(z.string()),
  ranking: z.array(standing),
  headToHead: z
    .array(
      z.object({
        id: z.string(),
        against: z.string(),
        won: z.int(),
        lost: z.int(),
        drawn: z.int(),
      }),
    )
    .describe("Among the leaders, by who had more critters in the same world or on the same seed."),
  bouts: z.array(bout),
  shard: z.object({ index: z.int().min(1), count: z.int().min(1), of: z.string() }).optional(),
  carried: z
    .object({ rules: z.string(), entries: z.array(submission) })
    .optional()
    .describe("In a shard: what merge needs to play a final and record replays."),
});

export type PlayedWorld = z.infer<typeof playedWorld>;
export type Bout = z.infer<typeof bout>;
export type Standing = z.infer<typeof standing>;
export type Entry = z.infer<typeof submission>;
export type ContestResult = z.infer<typeof contestSchema>;
export type ContestFormat = ContestResult["format"];
