import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "../package-root";
import { UsageError } from "../usage-error";
import { listOf } from "../wording";

/** By path, with forward slashes. */
export type Files = Record<string, string | Buffer>;

/** A file of `templates`, with each `@name@` filled in. */
export function template(name: string, values: Record<string, string | number> = {}): string {
  const text = readFileSync(packagePath("templates", name), "utf8");
  return text.replace(/@(\w+)@/g, (whole, key: string) => String(values[key] ?? whole));
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]),
  );
}

/** Writes all of the files or none, and returns their paths. An identical file is left as it is. */
export function writeNew(folder: string, files: Files): string[] {
  const written: string[] = [];
  try {
    const all = Object.entries(files).map(([name, data]) => {
      const file = path.join(folder, name);
      const found = lstatSync(file, { throwIfNoEntry: false });
      const same = found?.isFile() && readFileSync(file).equals(Buffer.from(data));
      return { file, data, found, same };
    });
    const clashes = all.filter(({ found, same }) => found && !same).map(({ file }) => file);
    if (clashes.length > 0) {
      throw new UsageError(
        `Nothing was written, because ${listOf(clashes)} would be overwritten. Name a new folder.`,
      );
    }
    for (const { file, data } of all.filter(({ found }) => !found)) {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, data, { flag: "wx" });
      written.push(file);
    }
    return written;
  } catch (error) {
    written.forEach((file) => rmSync(file));
    if (error instanceof UsageError) throw error;
    throw new UsageError(`Cannot write in ${folder}: ${(error as Error).message}`);
  }
}
