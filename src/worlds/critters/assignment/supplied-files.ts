import { readFileSync } from "node:fs";
import path from "node:path";
import { wordsOf } from "../../../grading/supplied-files";
import { memoized } from "../../../memoized";
import { isMarkedAsSupplied, javaSourcesIn, WINDOW_FOLDER } from "../../../scaffold/java-simulator";
import type { SourceFile } from "../../../source/file";
import { baseName } from "../../../source/file-names";
import { EDITION_NAMES, type EditionName } from "../engine/edition";
import { javaFolder } from "../remote/host-bindings";

export const critterInfoOf = memoized((edition: EditionName) =>
  readFileSync(path.join(javaFolder(`editions/${edition}`), "CritterInfo.java"), "utf8"),
);

/** The host's own engine, the window, and the class that joins them. */
export function simulatorSources(): Record<string, string> {
  return javaSourcesIn([javaFolder("starter"), javaFolder("engine"), WINDOW_FOLDER]);
}

let paths: string[] | undefined;

function markedPaths(): string[] {
  return (paths ??= ["CritterMain.java", "CritterFrame.java", ...Object.keys(simulatorSources())]);
}

/** Whether the file came with a starter, of any edition. */
export function isSupplied(file: SourceFile): boolean {
  if (baseName(file) !== "CritterInfo.java") return isMarkedAsSupplied(file, markedPaths);
  return EDITION_NAMES.some((edition) => wordsOf(critterInfoOf(edition)) === wordsOf(file.text));
}
