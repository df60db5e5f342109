import { readFileSync } from "node:fs";
import path from "node:path";
import { type Document, parseDocument, stringify, visit } from "yaml";
import type { Assignment } from "../grading/assignment";
import { sourceText } from "../intake/work/source-text";
import { packagePath } from "../package-root";
import { UsageError } from "../usage-error";
import type { Files } from "./files";

export const ASSIGNMENT_FILE = "assignment.yaml";

/** Returns whether that changed the document. */
export function setEdition(document: Document, edition: string | undefined): boolean {
  if (edition === undefined) return false;
  // A file may tune its edition, and naming the same one keeps that.
  if (edition === document.getIn(["edition", "name"]))
    return document.deleteIn(["edition", "followsCode"]);
  document.set("edition", edition);
  return true;
}

function cannotCopy(file: string, named: string): UsageError {
  return new UsageError(
    `${file} names ${named}, which cannot be copied with it. Keep it in the same folder, ` +
      `under a name other than ${ASSIGNMENT_FILE}, and give its relative path.`,
  );
}

async function namedFilesOf({ file, task }: Assignment, document: Document): Promise<Files> {
  const paths = await task.namedFiles();
  visit(document, {
    Scalar(_, { value }) {
      if (typeof value !== "string" || !path.isAbsolute(value) || value.length === 1) return;
      if (paths.some((one) => one.startsWith(path.resolve(value)))) throw cannotCopy(file, value);
    },
  });
  return Object.fromEntries(
    paths.map((named) => {
      const name = path.relative(path.dirname(file), named).replaceAll(path.sep, "/");
      if (name.startsWith("../") || name === ASSIGNMENT_FILE) throw cannotCopy(file, name);
      return [name, readFileSync(named)];
    }),
  );
}

/** The staff's `assignment.yaml` and the files that it needs, to give the same rules somewhere else. */
export async function assignmentFiles(assignment: Assignment, edition?: string): Promise<Files> {
  const { file, name } = assignment;
  if (path.dirname(file) === packagePath("assignments")) {
    const fields = { schemaVersion: 1, name, extends: path.parse(file).name, edition };
    return { [ASSIGNMENT_FILE]: stringify(fields) };
  }
  const bytes = readFileSync(file);
  const document = parseDocument(sourceText(bytes).text);
  // A file with no name of its own is called after its file, which is about to change.
  const renamed = !document.has("name") && name !== "assignment";
  if (renamed) document.set("name", name);
  const changed = setEdition(document, edition) || renamed;
  return {
    ...(await namedFilesOf(assignment, document)),
    [ASSIGNMENT_FILE]: changed ? document.toString() : bytes,
  };
}
