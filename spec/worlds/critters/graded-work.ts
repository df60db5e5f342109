import path from "node:path";
import { Grader } from "../../../src/grading/grader";
import { readSubmission } from "../../../src/intake/single";
import { assignmentOf } from "../../../src/library/grading";
import { folderWith } from "../../support/command";
import { ROOT } from "../../support/fixtures";

const graders = new Map<string, Grader>();
afterAll(() => Promise.all([...graders.values()].map((grader) => grader.close())));

/** Grades a path under fixtures/, or the first of these files. `failed` has the aspects that fail. */
export async function graded(work: string | Record<string, string>, assignment = "critters-giant") {
  if (!graders.has(assignment)) graders.set(assignment, new Grader(assignmentOf({ assignment })));
  const where =
    typeof work === "string"
      ? path.resolve(ROOT, "fixtures", work)
      : path.join(folderWith(work), Object.keys(work)[0]);
  const result = await graders
    .get(assignment)
    .grade({ id: "work", read: () => readSubmission(where) });
  const checks = Object.fromEntries(result.checks.map((check) => [check.id.split("/")[1], check]));
  const failed = Object.keys(checks).filter((aspect) => checks[aspect].status !== "passed");
  return { result, checks, failed };
}
