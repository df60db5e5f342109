import { rmSync, statSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import { ASSIGNMENT_VERSION } from "../assignment/schema";
import type { Assignment } from "../grading/assignment";
import { readSubmission } from "../intake/single";
import { writeNew } from "../scaffold/files";
import { UsageError } from "../usage-error";
import { assignmentOf } from "./grading";
import { WORLDS } from "../worlds/list";

const FILE = "assignment.yaml";

/** Students see the name, and "solution" would tell them nothing. */
function nameFor(folder: string): string {
  const names = path.resolve(folder).split(path.sep).filter(Boolean);
  return names.findLast((name) => !/^(solutions?|models?|src)$/i.test(name)) ?? "critters";
}

/** Writes an assignment file in a folder of solutions. It is removed again if it does not load. */
export async function newAssignment(folder: string): Promise<Assignment> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`${folder} is not a folder. Name the folder that holds your solutions.`);
  const { files } = await readSubmission(folder);
  for (const world of WORLDS) {
    const fields = await world.draft?.(files);
    if (fields === undefined) continue;
    const head = { schemaVersion: ASSIGNMENT_VERSION, name: nameFor(folder), world: world.name };
    const written = writeNew(folder, { [FILE]: stringify({ ...head, ...fields }) });
    try {
      return assignmentOf({ assignment: path.join(folder, FILE) });
    } catch (error) {
      written.forEach((file) => rmSync(file));
      throw error;
    }
  }
  throw new UsageError(`${folder} holds no class that extends Critter, in Java or TypeScript.`);
}
