import { readFile } from "node:fs/promises";
import path from "node:path";
import type { SubmissionResult } from "../../grading/result";
import type { SourceFile } from "../../source/file";
import { extensionPattern } from "../../source/file-names";
import { safeName } from "./file-names";
import { manifestIn } from "./manifest";

export type Source = Pick<SourceFile, "path" | "text">;

/** The sources that were graded for a result, if the reader has them. */
export type SourceReader = (result: SubmissionResult) => Promise<readonly Source[] | undefined>;

/** Reads from the `sources` of a reports folder. */
export function sourcesIn(folder: string): SourceReader {
  const stored = new Map(manifestIn(folder)?.sources.map((entry) => [entry.id, entry]));
  return async ({ id, digest }) => {
    const entry = stored.get(id);
    if (!entry || entry.digest !== digest) return undefined;
    const sources: Source[] = [];
    for (const file of entry.files) {
      const text = await readFile(path.join(folder, file.stored), "utf8").catch(() => undefined);
      if (text === undefined) return undefined;
      sources.push({ path: file.path, text });
    }
    return sources;
  };
}

/** An editor added it to `Bear.java.txt`, but `plan.txt` has no other extension. */
const EXTRA_TXT = new RegExp(`(?<=\\.(?:${extensionPattern()}))\\.txt$`, "i");

/** Safe and distinct paths, with the extensions by which similarity tools pick their files. */
export function storedPaths(sources: readonly Source[]): string[] {
  const taken = new Set<string>();
  return sources.map((source) => {
    const { dir, name, ext } = path.posix.parse(source.path.replace(EXTRA_TXT, ""));
    // With no dot in a folder's name, no file can have the same one.
    const folders = dir
      .split("/")
      .filter(Boolean)
      .slice(-4)
      .map((each) => safeName(each).replaceAll(".", "_"));
    const stem = [...folders, safeName(name)].join("/");
    const extension = `.${safeName(ext.slice(1)).toLowerCase()}`;
    let stored = stem + extension;
    for (let count = 2; taken.has(stored.toLowerCase()); count++)
      stored = `${stem}~${count}${extension}`;
    taken.add(stored.toLowerCase());
    return stored;
  });
}
