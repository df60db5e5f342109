import {
  unreadableFormatOf,
  isDocumentName,
  isJarName,
  isPaperwork,
  isArchiveName,
  languageOf,
  withoutExtension,
} from "../file-names";
import type { Item } from "../storage/item";
import type { Upload } from "./format";

const COURSE_PAPER =
  /^(readme|handout|assignment|instructions|rubric|syllabus|spec|specification|roster|grades|scores)$/i;

export function isContainer(item: Item): boolean {
  return item.kind === "folder" || (item.kind === "file" && isArchiveName(item.name));
}

export function isSource(item: Item): boolean {
  return item.kind !== "folder" && languageOf(item.name) !== undefined;
}

/** Whether an item at the top of a class stands for a student, readable or not. */
export function isStudent(item: Item, documents = false): boolean {
  if (item.kind === "folder" || isArchiveName(item.name) || isJarName(item.name)) return true;
  if (COURSE_PAPER.test(withoutExtension(item.name))) return false;
  if (unreadableFormatOf(item.name)) return true;
  if (documents && isDocumentName(item.name)) return !isPaperwork(item.name);
  return item.kind === "unreadable" && !/\.(md|txt|csv|ya?ml|json|html)$/i.test(item.name);
}

export function plainUpload(item: Item, index: number): Upload {
  const hasExtension =
    item.kind !== "folder" &&
    (isArchiveName(item.name) ||
      isJarName(item.name) ||
      isDocumentName(item.name) ||
      unreadableFormatOf(item.name));
  const id = hasExtension ? withoutExtension(item.name) : item.name;
  return { item, wraps: true, student: { id }, owner: `/${index}`, spareId: item.name };
}
