import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { HostBindings } from "../hosts/host";
import type { Submission } from "../intake/submission";
import { Repairs } from "../intake/work/repairs";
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

/** An editor may change line ends and indentation on its own. */
function wordsOf(text: string): string {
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
  return (work) => {
    const isOwn = (file: SourceFile): boolean =>
      file.path === work.only || !supplied.has(wordsOf(file.text));
    const files = work.files.filter(isOwn);
    if (files.length === work.files.length) return work;
    return { ...work, files, notes: work.notes.filter((note) => !expected.notes().includes(note)) };
  };
}
