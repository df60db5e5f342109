import { dirname, resolve } from "node:path";
import { UsageError } from "../usage-error";
import { refuseIfDownload } from "./download/misplaced";
import { isMachineFailure, OverLimit } from "./faults";
import { isClutter, isJarName, isArchiveName, languageOf, withoutExtension } from "./file-names";
import { by } from "../order";
import { openGivenPath } from "./storage/given-path";
import type { Item } from "./storage/item";
import type { Submission } from "./submission";
import { isDataName } from "./work/data-files";
import type { Inventory } from "./work/inventory";
import { readWork } from "./work/read-work";
import { Walk } from "./work/walk";

/** Reads one submission: a folder, an archive, or one source file with the sources beside it. */
export async function readSubmission(
  path: string,
  options: { documents?: boolean } = {},
): Promise<Submission> {
  const item = await openGivenPath(path);
  if (item.kind === "folder" && (await item.list()).every(({ name }) => isClutter(name))) {
    throw new UsageError(`The folder ${path} is empty. Name the folder that holds your work.`);
  }
  const work = await refuseIfDownload(await readWork([{ item, wraps: true }], options.documents));
  if (item.kind === "folder") return { id: item.name, ...work };
  if (isArchiveName(item.name) || isJarName(item.name))
    return { id: withoutExtension(item.name), ...work };
  if (work.unreadable) return { id: item.name, ...work };
  if (options.documents) return { id: item.name, ...work, only: item.name };
  const siblings = await readSiblings(dirname(resolve(path)), item.name);
  const files = [...work.files, ...siblings.sources.values()].sort(by((file) => file.path));
  return {
    id: item.name,
    // Only the named file gets notes on its repairs.
    notes: work.notes,
    files,
    ...siblings.data.neededBy(files),
    unread: siblings.unread,
    only: item.name,
  };
}

/** The folder may be Downloads, so a problem with another file must not fail this one. */
async function readSiblings(folder: string, own: string): Promise<Inventory> {
  const walk = new Walk();
  for (const item of await listOrNothing(folder)) {
    if (item.kind === "folder" || item.name === own) continue;
    if (!languageOf(item.name) && !isDataName(item.name)) continue;
    try {
      await walk.visit(item);
    } catch (error) {
      if (error instanceof OverLimit) {
        walk.inventory.cannotRead(item.name, "and the files after it are over the limit");
        break;
      }
      if (!isMachineFailure(error)) throw error;
      walk.inventory.cannotRead(item.name, `could not be opened (${error.code})`);
    }
  }
  return walk.inventory;
}

async function listOrNothing(path: string): Promise<readonly Item[]> {
  try {
    const folder = await openGivenPath(path);
    return folder.kind === "folder" ? await folder.list() : [];
  } catch (error) {
    if (isMachineFailure(error)) return [];
    throw error;
  }
}
