import { lstat, mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { UsageError } from "../../usage-error";
import { writeReports } from "../folder";

/** A link in the submission could lead a result anywhere, and leave a planted one in its place. */
async function refuseLinksTo(file: string, graded: string): Promise<void> {
  const inside = path.resolve(graded) + path.sep;
  for (let at = path.dirname(path.resolve(file)); at.startsWith(inside); at = path.dirname(at)) {
    if (!(await lstat(at).catch(() => undefined))?.isSymbolicLink()) continue;
    throw new UsageError(`Cannot write ${file}: ${at} is a symbolic link in the submission.`);
  }
}

/** Removes what is there, so that a platform finds this run's result or none. */
export async function clearResultFile(file: string, graded: string): Promise<void> {
  await refuseLinksTo(file, graded);
  const found = await lstat(file).catch(() => undefined);
  // `--junit Bear.java` is an easy mistake, and must not delete Bear.java.
  if (found && !/\.(xml|json)$/i.test(file)) {
    throw new UsageError(`${file} exists, and only a .xml or .json file is replaced by results.`);
  }
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await rm(file, { force: true });
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${(error as Error).message}`);
  }
}

/** It is moved into place, so a link there is replaced and not followed. */
export async function writeResultFile(file: string, graded: string, text?: string): Promise<void> {
  await clearResultFile(file, graded);
  if (text !== undefined) await writeReports(path.dirname(file), { [path.basename(file)]: text });
}
