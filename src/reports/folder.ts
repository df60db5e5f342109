import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { UsageError } from "../usage-error";

export function cannotWrite(folder: string, error: unknown): UsageError {
  const { message, code, syscall, dest } = error as NodeJS.ErrnoException & { dest?: string };
  // Windows cannot replace a file that another program has open.
  const isOpen = code === "EBUSY" || (code === "EPERM" && syscall === "rename");
  const file = dest ?? (error as NodeJS.ErrnoException).path;
  const why =
    isOpen && file
      ? `${path.basename(file)} seems to be open in another program, such as Excel. Close it, and run this again.`
      : message;
  return new UsageError(`Cannot write reports to ${folder}: ${why}`);
}

async function draftIn(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  return mkdtemp(path.join(folder, ".draft-"));
}

/** Finds out before the grading, and not after it, that its results would have nowhere to go. */
export async function checkWritable(folder: string): Promise<void> {
  try {
    await rm(await draftIn(folder), { recursive: true });
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}

/** Writes all the files in full before any takes the place of an earlier one. */
export async function writeReports(
  folder: string,
  files: Readonly<Record<string, string>>,
): Promise<void> {
  let draft: string | undefined;
  try {
    draft = await draftIn(folder);
    for (const [name, text] of Object.entries(files))
      await writeFile(path.join(draft, name), text, { flush: true });
    for (const name of Object.keys(files))
      await rename(path.join(draft, name), path.join(folder, name));
  } catch (error) {
    throw cannotWrite(folder, error);
  } finally {
    if (draft) await rm(draft, { recursive: true, force: true });
  }
}
