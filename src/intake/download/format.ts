import type { Unreadable, Item } from "../storage/item";
import type { Origin, Student } from "../submission";
import type { WorkItem } from "../work/read-work";

/** One item of a download, and whose it is. */
export interface Upload extends WorkItem {
  readonly student: Student;
  /** Uploads with the same owner make one submission. */
  readonly owner: string;
  /** Sorts by time. Only the owner's latest attempt is read. */
  readonly attempt?: string;
  readonly origin?: Origin;
  /** The id to use if another submission has the student's. */
  readonly spareId?: string;
}

export interface Download {
  readonly uploads: readonly Upload[];
  /** The items that the platform's naming does not account for. */
  readonly unmatched: readonly Item[];
  readonly notes?: readonly string[];
}

export interface DownloadFormat {
  readonly name: string;
  /** Gives no uploads if the items are not this platform's. `rosterIds` settle unclear names. */
  read(items: readonly Item[], rosterIds?: ReadonlySet<string>): Download | Promise<Download>;
}

export function parseNames<T>(
  items: readonly Item[],
  parse: (item: Item) => T | undefined,
): { uploads: T[]; unmatched: Item[] } {
  const uploads: T[] = [];
  const unmatched: Item[] = [];
  for (const item of items) {
    const upload = parse(item);
    if (upload) uploads.push(upload);
    else unmatched.push(item);
  }
  return { uploads, unmatched };
}

/** `ownName` is what is left after the platform's prefix. With none, the item wraps the work. */
export function workItemOf(item: Item, ownName: string | undefined): WorkItem {
  return ownName ? { item: { ...item, name: ownName }, wraps: false } : { item, wraps: true };
}

export function textEntry(name: string): WorkItem {
  const reason = "is a text entry or link typed into the course platform, not a source file";
  const item: Unreadable = { kind: "unreadable", name, reason };
  return { item, wraps: false };
}
