import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "../package-root";
import type { SourceFile } from "../source/file";
import { baseName } from "../source/file-names";
import { outlineOf } from "../source/java-outline";

/* The files that let a Java starter run with no grader. */

type Texts = Record<string, string>;

const FIRST_LINE = "// Supplied by critter-grader. This file is never graded.";

/** The window, which serves any world that implements ShownWorld.java. */
export const WINDOW_FOLDER = packagePath("src/scaffold/java");

/** The Java sources under these folders, by their paths in a starter. */
export function javaSourcesIn(folders: readonly string[]): Texts {
  return Object.fromEntries(
    folders.flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" })
        .filter((name) => name.endsWith(".java"))
        .sort()
        .map((name) => [
          name.replaceAll(path.sep, "/"),
          readFileSync(path.join(folder, name), "utf8"),
        ]),
    ),
  );
}

export function markedAsSupplied(files: Texts): Texts {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, `${FIRST_LINE}\n\n${text}`]),
  );
}

/**
 * Whether the file is a marked one with one of these paths, however it was edited or moved. A file to
 * which the student has added a class is theirs, because that class may be graded.
 */
export function isMarkedAsSupplied(file: SourceFile, paths: () => readonly string[]): boolean {
  const name = baseName(file);
  return (
    file.text.includes(FIRST_LINE) &&
    paths().some((one) => path.posix.basename(one) === name) &&
    outlineOf(file).types.every((type) => `${type.name}.java` === name)
  );
}
