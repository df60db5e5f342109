import { readFileSync } from "node:fs";
import path from "node:path";
import { javaApi } from "../grading/supplied-files";
import type { HostBindings } from "../hosts/host";
import { packagePath } from "../package-root";
import { template } from "./files";

/* What lets a starter compile in an editor, with the grader not installed. */

type Texts = Record<string, string>;

function entryOf(specifier: string): string {
  const { exports } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as {
    exports: Record<string, { types: string }>;
  };
  return path.posix.normalize(exports[specifier.replace("critter-grader", ".")].types);
}

/** A tsconfig.json that finds `specifier` in a copy of `entry` and all that it imports. */
export function typeScriptApi(specifier: string, entry = entryOf(specifier)): Texts {
  const copyOf = (file: string): string => path.posix.relative("dist", file);
  const values = { specifier, entry: entryOf(specifier), copy: copyOf(entry) };
  const files: Texts = { "tsconfig.json": template("tsconfig.json.txt", values) };
  const needed = new Set([entry]);
  for (const file of needed) {
    const text = (files[`types/${copyOf(file)}`] = readFileSync(packagePath(file), "utf8"));
    for (const [, name] of text.matchAll(/(?:from |import\()"(\.\.?\/.*?)"/g)) {
      needed.add(path.posix.join(file, "..", `${name}.d.ts`));
    }
  }
  return files;
}

/** For a world whose starter holds only the student's own files. */
export function apiFor(starter: Texts, hostBindings: HostBindings | undefined): Texts {
  if (hostBindings && Object.keys(starter).some((name) => name.endsWith(".java")))
    return javaApi(hostBindings);
  const specifier = /from "(critter-grader[\w/]*)"/.exec(Object.values(starter).join())?.[1];
  return specifier && !("tsconfig.json" in starter) ? typeScriptApi(specifier) : {};
}
