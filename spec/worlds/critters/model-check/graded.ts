import path from "node:path";
import { Grader } from "../../../../src/grading/grader";
import { readSubmission } from "../../../../src/intake/single";
import { assignmentOf } from "../../../../src/library/grading";
import { folderWith } from "../../../support/command";

const graders = new Map<string, Grader>();
afterAll(() => Promise.all([...graders.values()].map((grader) => grader.close())));

/** One file's checks by aspect, from the real hosts, and the aspects that did not pass. */
export async function graded(file: string, source: string, edition = "infect-count") {
  if (!graders.has(edition))
    graders.set(edition, new Grader(assignmentOf({ assignment: "critters-2009", edition })));
  const read = () => readSubmission(path.join(folderWith({ [file]: source }), file));
  const { checks } = await graders.get(edition).grade({ id: "made", read });
  const aspects = Object.fromEntries(checks.map((check) => [check.id.split("/")[1], check]));
  const lost = Object.keys(aspects).filter(
    (aspect) => aspects[aspect].status !== "passed" && aspect !== "creativity",
  );
  return { moves: aspects.moves, fairness: aspects.fairness, lost, checks };
}
