import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { parseDocument, stringify, visit } from "yaml";
import type { Assignment } from "../grading/assignment";
import { sourceText } from "../intake/work/source-text";
import { packagePath } from "../package-root";
import { UsageError } from "../usage-error";
import type { Files } from "./files";

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Worlds choose their own keys, so every value that names a file is taken as a file to copy. */
function addNamedFiles(files: Files, file: string, root: string): void {
  visit(parseDocument(sourceText(readFileSync(file)).text), {
    Scalar(key, { value }) {
      if (key === "key" || typeof value !== "string") return;
      const named = path.resolve(path.dirname(file), value);
      const name = path.relative(root, named).replaceAll(path.sep, "/");
      if (!isFile(named) || named === file || name in files) return;
      if (path.isAbsolute(value) || name.startsWith("../") || name === "assignment.yaml") {
        throw new UsageError(
          `${file} names ${value}, which cannot be copied with it. Keep it in the same folder, ` +
            "under a name other than assignment.yaml, and give its relative path.",
        );
      }
      files[name] = readFileSync(named);
      if (/\.ya?ml$/i.test(name)) addNamedFiles(files, named, root);
    },
  });
}

/** `assignment.yaml` and the files that it names, to give the same rules somewhere else. */
export function assignmentFiles({ file, name }: Assignment, edition?: string): Files {
  if (path.dirname(file) === packagePath("assignments")) {
    const fields = { schemaVersion: 1, name, extends: path.parse(file).name, edition };
    return { "assignment.yaml": stringify(fields) };
  }
  const bytes = readFileSync(file);
  const document = parseDocument(sourceText(bytes).text);
  // A file with no name of its own is called after its file, which is about to change.
  const renamed = !document.has("name") && name !== "assignment";
  if (renamed) document.set("name", name);
  // A file may tune its edition, and naming the same one keeps that.
  const switched = edition !== undefined && edition !== document.getIn(["edition", "name"]);
  if (switched) document.set("edition", edition);
  const fixed = edition !== undefined && !switched && document.deleteIn(["edition", "followsCode"]);
  const files: Files = {};
  addNamedFiles(files, file, path.dirname(file));
  const changed = renamed || switched || fixed;
  return { ...files, "assignment.yaml": changed ? document.toString() : bytes };
}
