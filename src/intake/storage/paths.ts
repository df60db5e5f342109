import { groupBy } from "../../order";
import type { Item, PathFault } from "./item";

/** An item whose name is still a whole path, as in a zip. */
export interface PathEntry {
  /** Forward slashes only. It ends in one if it names a folder that has no item. */
  readonly path: string;
  readonly item?: Item;
}

/** Names end up in terminals and reports, where a control character could forge a line. */
export function printable(name: string): string {
  return name.replace(/[\p{Cc}\u2028\u2029]/gu, "\uFFFD");
}

/** `..` is dropped and not resolved, so that `a/../b/Bear.java` stays with student `a`. */
export function entryAt(stored: string, item?: Item): PathEntry {
  const slashed = printable(stored).replaceAll("\\", "/");
  const relative = slashed.replace(/^([a-z]:)?\//i, "");
  const steps = relative.split("/");
  const path = steps.filter((step) => !/^\.{0,2}$/.test(step)).join("/");
  if (!item) return { path: path && `${path}/` };
  let pathFault: PathFault | undefined;
  if (relative !== slashed || steps.includes("..")) pathFault = "outside";
  else if (stored.includes("\\")) pathFault = "backslashes";
  return { path, item: pathFault ? { ...item, pathFault } : item };
}

/** One level at a time, so that a path thousands of folders deep costs nothing until it is walked. */
export function topLevel(all: readonly PathEntry[], start: number = 0): Item[] {
  const items: Item[] = [];
  const folderOf = ({ path }: PathEntry): string => path.slice(start, path.indexOf("/", start) + 1);
  for (const [folder, members] of groupBy(all, folderOf)) {
    if (folder) {
      const list = (): Promise<Item[]> => Promise.resolve(topLevel(members, start + folder.length));
      items.push({ kind: "folder", name: folder.slice(0, -1), list });
      continue;
    }
    for (const { path, item } of members) {
      if (item && path) items.push({ ...item, name: path.slice(start) });
    }
  }
  return items;
}
