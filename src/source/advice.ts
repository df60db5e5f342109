import { someOf } from "../wording";
import type { Declaration } from "./declaration";
import type { SourceFile } from "./file";
import { baseName, isNamedFor, properFileName } from "./file-names";
import { outlineOf } from "./java-outline";

const MAX_NAMES_SHOWN = 4;

/** What a student should change about how the class called `wanted` was handed in. */
export function adviceOnClass(
  wanted: string,
  chosen: Declaration,
  rejected: readonly Declaration[],
): string[] {
  const { file, name } = chosen;
  const notes: string[] = [];
  if (name !== wanted) {
    notes.push(`The class in ${file.path} is called ${name}. Rename it ${wanted}: capitals count.`);
  }
  if (!isNamedFor(file, wanted)) {
    const proper = properFileName(wanted, file.language);
    notes.push(`${name} is in ${file.path}. Hand it in as a file of its own, named ${proper}.`);
  }
  if (file.language === "java") {
    const { packages, lines } = outlineOf(file);
    for (const { start } of packages.slice(0, 1)) {
      notes.push(`${file.path} has a package line (line ${lines.lineAt(start)}). Remove it.`);
    }
  }
  // A file that only re-exports a class is not a second version of it.
  const others = rejected.filter(
    (other) => !other.opaque && !(chosen.opaque && file.language !== "java"),
  );
  if (others.length > 0) {
    const paths = namesOf(others.map((other) => other.file.path));
    notes.push(
      `The ${name} in ${file.path} was used, not the different one in ${paths}. Hand in only one.`,
    );
  }
  return notes;
}

export function adviceOnFramework(copies: readonly Declaration[]): string[] {
  if (copies.length === 0) return [];
  const names = namesOf(copies.map((copy) => copy.name));
  return [`The course supplies ${names}, so your own copy was ignored. You need not hand it in.`];
}

export function adviceOnModules(files: readonly SourceFile[]): string[] {
  return files
    .filter((file) => baseName(file) === "module-info.java")
    .map((file) => `${file.path} was ignored. Delete it: this assignment does not use modules.`);
}

export function adviceOnTie(chosen: Declaration, tied: readonly Declaration[]): string {
  const paths = namesOf(tied.map(({ file }) => file.path));
  return `${paths} hold different versions of ${chosen.name}. The one in ${chosen.file.path} was used. Hand in only one.`;
}

function namesOf(items: readonly string[]): string {
  const all = [...new Set(items)];
  // "and 1 more" is no shorter than the name.
  return someOf(all, all.length > MAX_NAMES_SHOWN + 1 ? MAX_NAMES_SHOWN : all.length);
}
