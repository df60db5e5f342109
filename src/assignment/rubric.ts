import { z } from "zod";
import type { Rubric } from "../grading/result";
import { AssignmentProblem, type PlannedCheck } from "../grading/world";
import { quote } from "../wording";
import { type Points, pointsFor } from "./patterns";
import { nearest } from "./suggestion";

const item = z.strictObject({
  id: z.string().min(1).describe("Markers' files store it, so keep it once marking has begun."),
  points: z.number().min(-1000).max(1000),
  comment: z.string().optional().describe("Shown to each student who gets the item."),
});

export const rubricSchema = z.record(z.string(), z.array(item));

const CRITERION = /^(?!adjustment\/)[^/*]+\/[^/*]+$/i;

/** The rubric's criteria that are the course's own, and so are no check yet. */
export function ownCriteria(rubric: Rubric = {}, checks: readonly PlannedCheck[]): PlannedCheck[] {
  return Object.keys(rubric)
    .filter((id) => CRITERION.test(id) && !checks.some((check) => check.id === id))
    .map((id) => ({ id, points: 0, manual: true }));
}

function criterionFault(
  id: string,
  { rubric = {}, points }: { rubric?: Rubric; points?: Points },
  checks: readonly PlannedCheck[],
): string | undefined {
  const check = checks.find((one) => one.id === id);
  if (!check) return "Name a criterion as a check is named, such as style/decomposition.";
  if (!check.manual) {
    return `The grader marks ${id}. Give the criterion a name of its own, such as ${id.split("/")[0]}/design.`;
  }
  const others = checks.filter((one) => one !== check);
  const twin = others.find((one) => one.id.toLowerCase() === id.toLowerCase());
  if (twin) return `Did you mean ${twin.id}?`;
  const isUnweighted = check.points === 0 && pointsFor(id, points) === undefined;
  if (!isUnweighted || rubric[id].every((one) => one.points === 0)) return undefined;
  const unused = others.filter((one) => one.manual && !(one.id in rubric)).map((one) => one.id);
  const near = nearest(id, unused);
  const advice = near ? ` Or did you mean ${near}?` : "";
  return `${id} is worth no points, so its items would change no mark. Add it under points.${advice}`;
}

/** `checks` has the course's own criteria too, with their points. */
export function rubricProblems(
  data: { rubric?: Rubric; points?: Points },
  checks: readonly PlannedCheck[],
): AssignmentProblem[] {
  return Object.entries(data.rubric ?? {}).flatMap(([id, items]) => {
    const fault = criterionFault(id, data, checks);
    if (fault) return [new AssignmentProblem(["rubric", id], fault)];
    const worth = checks.find((check) => check.id === id)?.points ?? 0;
    return items.flatMap((one, at) => {
      const problem = (key: string, message: string): AssignmentProblem[] => [
        new AssignmentProblem(["rubric", id, at, key], message),
      ];
      if (items.findIndex((other) => other.id === one.id) < at)
        return problem("id", `Two items are called ${quote(one.id)}. Rename one.`);
      return worth > 0 && Math.abs(one.points) > worth
        ? problem("points", `${id} is out of ${worth}, so an item cannot be worth ${one.points}.`)
        : [];
    });
  });
}
