import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { loadAssignment } from "../src/assignment/load";
import type { EatFightTask } from "../src/worlds/eat-fight/world";
import { WORLDS } from "../src/worlds/list";

/* Records the models of critters-ant, which are no part of the package. Build first. */

const ROOT = path.join(__dirname, "..");

/** The text of each recording, by its path. */
export function builtInRecordings(): [string, string][] {
  const { task } = loadAssignment(
    WORLDS,
    path.join(ROOT, "fixtures/models/critters-ant/assignment.yaml"),
  );
  return [...(task as EatFightTask).models].map(([name, { recording }]) => [
    path.join(ROOT, "assignments/critters-ant", `${name}.json`),
    `${JSON.stringify(recording)}\n`,
  ]);
}

if (require.main === module) {
  for (const [file, text] of builtInRecordings()) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
