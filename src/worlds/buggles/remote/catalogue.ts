import path from "node:path/posix";
import { wordsOf } from "../../../grading/supplied-files";
import type { Submission } from "../../../intake/submission";
import { adviceOnFramework } from "../../../source/advice";
import { type Catalogue, catalogueOf } from "../../../source/catalogue";
import type { Declaration } from "../../../source/declaration";
import type { SourceFile } from "../../../source/file";
import { TokenList } from "../../../source/tokens";
import { FRAMEWORK } from "./host-bindings";

/** The classes of a submission, and those that the course supplies. */
export interface BuggleCatalogue extends Catalogue {
  /** The paths, among `files`, of the course's own. */
  readonly supplied: readonly string[];
}

/** A starter folder holds these, whose names, such as Grid, a student's classes may share. */
const API_INTERNALS = /^package grader\.buggles;/;

export function isJava({ language }: SourceFile): boolean {
  return language === "java";
}

/** What a script's import calls the file. */
export function stemOf(file: string): string {
  return path.basename(file).replace(/\..*/, "");
}

export function isUnchanged(file: SourceFile, supplied: readonly SourceFile[]): boolean {
  return supplied.some(({ text }) => wordsOf(text) === wordsOf(file.text));
}

/** Scripts import by file name, so a student's script of the same name must make way. */
function isReplacedBy(supplied: SourceFile, file: SourceFile): boolean {
  const [one, other] = [supplied, file].map((each) => stemOf(each.path).toLowerCase());
  return !isJava(supplied) && !isJava(file) && one === other;
}

export async function buggleCatalogue(
  { files, only, data }: Submission,
  supplied: readonly SourceFile[] = [],
): Promise<BuggleCatalogue> {
  const handedIn = files.filter(
    (file) => !API_INTERNALS.test(file.text) && !isUnchanged(file, supplied),
  );
  const own = handedIn.filter((file) => !supplied.some((one) => isReplacedBy(one, file)));
  // A student's Java file of the same name stays, because it may hold other classes too.
  const given = supplied.map((file) =>
    own.some((one) => one.path === file.path) ? { ...file, path: `course/${file.path}` } : file,
  );
  const paths = given.map((file) => file.path);
  const options = { framework: FRAMEWORK, supplied: paths, prefer: only, data };
  const catalogue = await catalogueOf([...own, ...given], options);
  const replaced = catalogue.declarations.filter(
    ({ file }) => given.includes(file) && handedIn.some((one) => isReplacedBy(file, one)),
  );
  const notes = [...catalogue.notes, ...adviceOnFramework(replaced)];
  return { ...catalogue, notes, supplied: paths };
}

/** The student's classes that are built on one of these of the framework. */
export function descendantsOf(catalogue: Catalogue, ...bases: string[]): Declaration[] {
  return catalogue.declarations.filter(
    (one) => !one.isAbstract && bases.includes(catalogue.ancestorsOf(one).at(-1) ?? ""),
  );
}

/** The words of a file's code, and the names of the files that a script imports. */
export function namesIn(file: SourceFile): Set<string> {
  return new Set(
    new TokenList(file.text, file.language).all.flatMap(({ text, isWord }) => {
      if (isWord) return [text];
      return !isJava(file) && /^["']\.\.?\//.test(text) ? [stemOf(text.slice(1, -1))] : [];
    }),
  );
}

/** By path, the files that a class needs, each with the number of files on the way to it. */
export function filesUsedBy(catalogue: Catalogue, { file: own }: Declaration): Map<string, number> {
  const distances = new Map([[own, 0]]);
  for (const [file, distance] of distances) {
    const names = namesIn(file);
    const used = [
      ...catalogue.declarations.filter(({ name }) => names.has(name)).map((one) => one.file),
      ...catalogue.files.filter((one) => !isJava(one) && names.has(stemOf(one.path))),
    ];
    for (const one of used) {
      if (isJava(one) === isJava(own) && !distances.has(one)) distances.set(one, distance + 1);
    }
  }
  return new Map([...distances].map(([file, distance]) => [file.path, distance]));
}
