import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { DEFAULT_ASSIGNMENT } from "../assignment/load";

/** The assignment to use when none is named and the current folder may be the submission's own. */
export function defaultFor(graded: string): string | undefined {
  if (!existsSync(graded)) return undefined;
  const [here, work] = [".", graded].map((folder) => realpathSync(folder) + path.sep);
  if (!here.startsWith(work)) return undefined;
  if (existsSync("assignment.yaml")) {
    process.stderr.write(
      `warning: assignment.yaml is part of the submission, so ${DEFAULT_ASSIGNMENT} is used. Name yours with --assignment.\n`,
    );
  }
  return DEFAULT_ASSIGNMENT;
}
