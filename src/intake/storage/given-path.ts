import { realpath, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { UsageError } from "../../usage-error";
import { isMachineFailure } from "../faults";
import { diskFile, diskFolder } from "./disk";
import type { File, Folder } from "./item";
import { printable } from "./paths";

const WRONG_PATH: readonly (string | undefined)[] = ["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG"];

/** The path that the user typed is the one place where a link is followed. */
export async function openGivenPath(
  path: string,
  exclude: readonly string[] = [],
): Promise<Folder | File> {
  const real = await realPathOf(path);
  if (real === undefined) throw new UsageError(`There is no file or folder at ${path}.`);
  const name = printable(basename(resolve(path)));
  const stats = await stat(real);
  if (stats.isFile()) return diskFile(Buffer.from(real), name);
  if (!stats.isDirectory()) throw new UsageError(`${path} is neither a file nor a folder.`);
  const excluded = await Promise.all(exclude.map(realPathOf));
  return diskFolder(
    Buffer.from(real),
    name,
    exclude.map((each, index) => excluded[index] ?? resolve(each)),
  );
}

async function realPathOf(path: string): Promise<string | undefined> {
  try {
    return await realpath(path);
  } catch (error) {
    if (isMachineFailure(error) && WRONG_PATH.includes(error.code)) return undefined;
    throw error;
  }
}
