import { baseName, isClutter } from "../file-names";
import type { Item } from "../storage/item";
import { readWork } from "../work/read-work";
import { isContainer, isSource, isStudent } from "./plain";

const PROJECT_FOLDER =
  /^(src|source|sources|bin|out|build|dist|target|libs?|tests?|spec|docs?|backup|old|images|screenshots|simulator|types)$/i;
const PROJECT_FILE = /^(\.project|\.classpath|pom\.xml|build\.gradle|package\.json|.*\.iml)$/i;
const CLASS_NAME = /(^|[^a-z])(submissions|students|download|export|gradebook)([^a-z]|$)/i;
const OWN_DOCUMENT = /^(my[ _-]?)?(game[ _-]?)?(plan|game|draft|old|backup|final)\b/i;
const SAMPLE = 4;

export function isNamedLikeAClass(name: string): boolean {
  return CLASS_NAME.test(name);
}

/** Loose source files or `src`, and no folder that could be a student's. */
export function isOneProject(items: readonly Item[]): boolean {
  return (
    items.some((item) => isSource(item) || (item.kind === "folder" && item.name === "src")) &&
    items.filter(isContainer).every(({ name }) => PROJECT_FOLDER.test(name))
  );
}

/**
 * Tells a folder around a class from the folder of a class's only student. `items` includes the
 * clutter, and `named` says that the folder's name suggests a class.
 */
export async function holdsStudents(items: readonly Item[], named: boolean): Promise<boolean> {
  const inner = items.filter((item) => isContainer(item) && !isClutter(item.name));
  if (inner.length === 0 || isOneProject(items.filter(({ name }) => !isClutter(name))))
    return false;
  if (named && (inner.length > 1 || !items.some(isSource))) return true;
  if (inner.length === 1) return false;
  const others = inner.filter(({ name }) => !PROJECT_FOLDER.test(name));
  const isProject =
    others.length < inner.length ||
    items.some((item) => isSource(item) || PROJECT_FILE.test(item.name));
  // Old copies inside one student's project are few. Students are many, and name their files alike.
  if (isProject && others.length < SAMPLE) return false;
  return !(await areParts(others.slice(0, SAMPLE)));
}

/** As `holdsStudents`, where a loose document may be a student. */
export function holdsDocumentsOfStudents(items: readonly Item[], named: boolean): boolean {
  const students = items.filter((item) => !isClutter(item.name) && isStudent(item, true));
  if (named) return students.length > 0;
  const others = students.filter(
    ({ name }) => !OWN_DOCUMENT.test(name) && !PROJECT_FOLDER.test(name),
  );
  return others.length > 1 && (others.length === students.length || others.length >= SAMPLE);
}

/** Students' files are alike whatever their language, capitals or copy number. */
function stemOf(path: string): string {
  return baseName(path)
    .replace(/(-\d+| ?\(\d+\))?\..*$/, "")
    .toLowerCase();
}

/** Folders such as `Bear/` and `Lion/` have no file name in common. */
async function areParts(items: readonly Item[]): Promise<boolean> {
  const names: string[][] = [];
  for (const item of items) {
    const { files } = await readWork([{ item, wraps: true }]);
    if (files.length > 0) names.push([...new Set(files.map(({ path }) => stemOf(path)))]);
  }
  return names.length > 1 && new Set(names.flat()).size === names.flat().length;
}
