import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { hashOf } from "../hash";
import type { HostBindings } from "../hosts/host";
import type { Submission } from "../intake/submission";
import { Repairs } from "../intake/work/repairs";
import { weaklyMemoized } from "../memoized";
import type { SourceFile } from "../source/file";
import type { Assignment } from "./assignment";

/** The Java API's sources, by their paths in a starter folder. */
export function javaApi({ java }: HostBindings): Record<string, string> {
  const files: Record<string, string> = {};
  for (const folder of java.api) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (name.endsWith(".java")) files[name] = readFileSync(path.join(folder, name), "utf8");
    }
  }
  return files;
}

/**
 * API files that a release put in starters, and that have changed since: Critter.java and eight of
 * the Buggle world's. Each is the start of the hash of its words. Students still have these copies.
 */
const EARLIER_API = new Set([
  "4b4e2ec3f85a4f03",
  "a8f88ffe183b1fb2",
  "6ac04f4eb43e5c77",
  "90482f02c21540b9",
  "27788daf6b22cfaa",
  "47695671850559ea",
  "9ad39ce56134032f",
  "d06fb1279c525197",
  "c22eb980bc8cdebd",
]);

/** An editor may change line ends and indentation on its own. */
export function wordsOf(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/**
 * Gives a submission without the unchanged API files of a starter folder. They are not the
 * student's work, so they earn no note, and a similarity tool should not see them.
 */
export function ownWorkFor({ task, checks }: Assignment): (work: Submission) => Submission {
  const parts = new Set(checks.map(({ id }) => `${id.split("/")[0]}.java`));
  const supplied = new Set(
    Object.entries(task.hostBindings ? javaApi(task.hostBindings) : {})
      .filter(([name]) => !parts.has(name))
      .map(([, text]) => wordsOf(text)),
  );
  // A starter folder is there to be compiled in.
  const expected = new Repairs();
  expected.add("compiled");
  const isApi = weaklyMemoized((file: SourceFile) => {
    const words = wordsOf(file.text);
    return supplied.has(words) || EARLIER_API.has(hashOf(words).slice(0, 16));
  });
  return (work) => {
    const isOwn = (file: SourceFile): boolean =>
      file.path === work.only || !(isApi(file) || task.isSupplied?.(file));
    const files = work.files.filter(isOwn);
    if (files.length === work.files.length) return work;
    return { ...work, files, notes: work.notes.filter((note) => !expected.notes().includes(note)) };
  };
}
