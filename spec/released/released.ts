import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { critterGrader, folderWith } from "../support/command";

/* These specs use only the command and the package's exports, so that no change in `src` moves them. */

export const ROOT = path.join(__dirname, "../..");

export const jsonIn = (...parts: string[]) => JSON.parse(readFileSync(path.join(...parts), "utf8"));

/** A copy of fixtures/released to work in. */
export function releasedFiles() {
  const folder = folderWith();
  cpSync(path.join(ROOT, "fixtures/released"), folder, { recursive: true });
  return folder;
}

/** Runs a command line, which must end with exit code 0. */
export async function succeeds(line: string, cwd: string) {
  const result = await critterGrader(line.split(" "), { cwd });
  expect(result).toMatchObject({ code: 0 });
  return result;
}
