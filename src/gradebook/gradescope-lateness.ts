import { z } from "zod";
import type { Lateness, LatePolicy } from "../grading/result";
import { Deadline } from "./lateness";

const time = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));
const dates = z.object({ due_date: time }).optional().catch(undefined);
const metadataSchema = z.object({
  created_at: time,
  assignment: dates,
  users: z.array(z.object({ assignment: dates })).catch([]),
});

/** From the submission_metadata.json of an autograder's run, if that has the time of submission. */
export function gradescopeLateness(metadata: unknown, policy: LatePolicy): Lateness | undefined {
  const { data } = metadataSchema.safeParse(metadata);
  if (!data) return undefined;
  const deadline = new Deadline(policy);
  // A student's own due date differs from the assignment's only by an extension.
  const usual = data.assignment?.due_date ?? Infinity;
  const extensions = data.users
    .map(({ assignment }) => assignment?.due_date ?? 0)
    .filter((due) => due > usual);
  return deadline.lateness(data.created_at, Math.max(deadline.due, ...extensions));
}
