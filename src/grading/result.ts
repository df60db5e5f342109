import { z } from "zod";

/* The stored format of results.json. Within a version, fields are only ever added, as optional. */

const sourceLine = z.object({ file: z.string(), line: z.int().optional() });

const row = z.object({
  cells: z.record(z.string(), z.string()).describe("By column, in the order to show them."),
  wrong: z.literal(true).optional(),
  line: z.int().optional().describe("The `return` that gave this answer."),
  fields: z
    .record(z.string(), z.string())
    .optional()
    .describe("The critter's own fields after this call."),
});

const cell = z.object({
  text: z.string().optional(),
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/)
    .optional()
    .describe("Its background."),
  walls: z
    .string()
    .regex(/^N?E?S?W?$/)
    .optional()
    .describe("The sides that have a wall."),
  marked: z.literal(true).optional().describe("Where to look, such as a cell that differs."),
  label: z.string().optional().describe("All that it shows, in words."),
});

const picture = z.object({
  title: z.string(),
  rows: z.array(z.array(cell.nullable())).describe("Top row first. Null is no cell at all."),
  rowLabels: z.array(z.string()).optional(),
  columnLabels: z.array(z.string()).optional(),
});

const status = z.enum(["passed", "failed", "blocked", "review", "error"]);

const evidence = z.object({
  strength: z
    .enum(["proved", "explored", "calculated", "sampled", "observed"])
    .describe(
      "For all cases; for all up to a limit; from exact odds; from some cases; or seen directly, as a fault or a fact of the source is.",
    ),
  summary: z.string().optional().describe("In words, where there is more to say."),
  cases: z.int().min(0).optional().describe("How many were sampled."),
  states: z.int().min(0).optional(),
  depth: z.int().min(0).optional().describe("The length up to which every sequence was covered."),
  infectCounts: z.union([z.literal("all"), z.object({ from: z.int(), to: z.int() })]).optional(),
  alone: z.literal(true).optional().describe("It holds with no others of the species about."),
});

const override = z.object({
  points: z.number().optional().describe("Absent when there is only a comment."),
  comment: z.string().optional(),
  stale: z.literal(true).optional().describe("The work has changed since it was written."),
  marker: z.string().optional().describe("Who wrote it. Students are not shown this."),
  undecided: z
    .string()
    .optional()
    .describe("Why the markers' entries give no mark, such as a disagreement. The grade waits."),
});

const lineComment = z.object({
  file: z.string(),
  line: z.int(),
  source: z.string().optional().describe("The line's code."),
  text: z.string(),
  marker: z.string().describe("Who wrote it. Students are not shown this."),
  stale: z.literal(true).optional().describe("It is about an earlier version of the work."),
});

const rubricItem = z.object({ id: z.string(), points: z.number(), comment: z.string().optional() });
const rubric = z.record(z.string(), z.array(rubricItem));

const origin = z.object({
  platform: z.string(),
  feedbackPrefix: z.string().optional().describe("How a feedback file's name must start."),
  submitted: z.string().optional().describe("As the platform writes the time."),
  anonymous: z.literal(true).optional(),
});

const latePolicy = z.object({
  due: z.string().describe("ISO 8601, with an offset."),
  graceMinutes: z.number().min(0),
  perDay: z.number().min(0).describe("In points."),
  most: z.number().min(0).optional().describe("In points."),
});

const lateness = z.object({
  submitted: z.string(),
  due: z.string().describe("With any extension."),
  days: z.int().min(0),
  points: z.number().min(0).describe("Taken off `score`, which stops at 0."),
  flagged: z.boolean().optional().describe("The platform's `late`. The result's follows `days`."),
});

const checkResult = z.object({
  id: z.string(),
  status,
  score: z.number().min(0),
  maxScore: z.number().min(0),
  message: z.string().optional(),
  diagnosis: z.string().optional().describe("The name of a known mistake that explains it."),
  evidence: evidence.optional().describe("How sure the grader's `passed` or `failed` is."),
  at: sourceLine.extend({ source: z.string().optional() }).optional(),
  counterexample: z.array(row).optional(),
  pictures: z.array(picture).optional().describe("Grids to show side by side."),
  findings: z.array(sourceLine.extend({ message: z.string() })).optional(),
  notes: z.array(z.string()).optional(),
  hidden: z.literal(true).optional().describe("Not for students until grades are out."),
  manual: z.literal(true).optional().describe("A person gives its points."),
  override: override
    .extend({ original: z.object({ status, score: z.number().min(0) }) })
    .optional()
    .describe("A TA's decision. `status` and `score` follow it; `original` has the grader's."),
});

const submissionResult = z.object({
  id: z.string(),
  name: z.string().optional(),
  late: z.boolean().optional(),
  score: z.number().min(0).nullable().describe("Null when a check is `error`: there is no grade."),
  maxScore: z.number().min(0),
  pending: z.number().min(0).describe("Points of `review` checks, which `score` leaves out."),
  notChecked: z
    .array(z.object({ id: z.string(), maxScore: z.number().min(0) }))
    .optional()
    .describe("Checks that a students' version cannot run. `maxScore` leaves their points out."),
  edition: z.string().optional().describe("The edition of the simulator that it was graded under."),
  otherEdition: z.string().optional().describe("The edition that it failed a check by calling."),
  flags: z
    .array(z.string())
    .optional()
    .describe("For the TA: choices that the grader made, and that hold no grade back."),
  notes: z.array(z.string()),
  checks: z.array(checkResult),
  output: z.array(z.object({ part: z.string(), text: z.string() })).optional(),
  digest: z.string().optional().describe("Changes when the work does."),
  total: override.optional().describe("A TA's score in the place of the sum of the checks."),
  adjustment: override.optional().describe("Points that a TA added to `score`, or took off."),
  adjustments: z
    .array(override.extend({ name: z.string() }))
    .optional()
    .describe("Named adjustments, which add to each other and to `adjustment`."),
  comments: z.array(lineComment).optional().describe("Markers' comments on lines."),
  lateness: lateness.optional().describe("Where there is a late policy and the time is known."),
  origin: origin.optional().describe("What the platform's download tells of the upload."),
  rosterName: z.string().optional(),
  section: z.string().optional(),
  partners: z.array(z.string()).optional().describe("The ids of those who share this work."),
  sharedFrom: z.string().optional().describe("The id of the partner who handed the work in."),
  missing: z.literal(true).optional().describe("The student handed in nothing."),
  kept: z
    .object({
      error: z.string(),
      outdated: z.literal(true).optional().describe("The work may have changed since."),
    })
    .optional()
    .describe("This is an earlier run's result, because the latest run ended in this error."),
});

export const resultSchema = z.object({
  schemaVersion: z.literal(1),
  assignment: z.string(),
  seed: z.string(),
  notes: z.array(z.string()).optional().describe("About the class as a whole, for the TA."),
  latePolicy: latePolicy.optional(),
  rubric: rubric.optional().describe("By check id: the items that markers choose from."),
  shard: z
    .object({ index: z.int().min(1), count: z.int().min(1), of: z.string() })
    .optional()
    .describe("Set on one part of a split run. `of` is the same in parts that belong together."),
  submissions: z.array(submissionResult),
});

export type Override = z.infer<typeof override>;
export type LineComment = z.infer<typeof lineComment>;
export type RubricItem = z.infer<typeof rubricItem>;
export type Rubric = z.infer<typeof rubric>;
export type LatePolicy = z.infer<typeof latePolicy>;
export type Lateness = z.infer<typeof lateness>;
export type Evidence = z.infer<typeof evidence>;
export type Row = z.infer<typeof row>;
export type Picture = z.infer<typeof picture>;
export type CheckResult = z.infer<typeof checkResult>;
export type SubmissionResult = z.infer<typeof submissionResult>;
export type Result = z.infer<typeof resultSchema>;
