import type { Closed, Item } from "../storage/item";
import type { Student } from "../submission";
import type { Piece } from "../work/read-work";

/** One item of a download, and whose it is. */
export interface Upload extends Piece {
  readonly student: Student;
  /** Uploads with the same owner make one submission. */
  readonly owner: string;
  /** Sorts by time. Only the owner's latest attempt is read. */
  readonly attempt?: string;
  /** The id to use if another submission has the student's. */
  readonly spareId?: string;
}

export interface Download {
  readonly uploads: readonly Upload[];
  /** The items that the platform's naming does not account for. */
  readonly strays: readonly Item[];
  readonly notes?: readonly string[];
}

export interface Platform {
  readonly name: string;
  /** Gives no uploads if the items are not this platform's. */
  sort(items: readonly Item[]): Download | Promise<Download>;
}

export function sortByName<T>(
  items: readonly Item[],
  parse: (item: Item) => T | undefined,
): { uploads: T[]; strays: Item[] } {
  const uploads: T[] = [];
  const strays: Item[] = [];
  for (const item of items) {
    const upload = parse(item);
    if (upload) uploads.push(upload);
    else strays.push(item);
  }
  return { uploads, strays };
}

/** `ownName` is what is left after the platform's prefix. With none, the item wraps the work. */
export function pieceOf(item: Item, ownName: string | undefined): Piece {
  return ownName ? { item: { ...item, name: ownName }, wraps: false } : { item, wraps: true };
}

export function textEntry(name: string): Piece {
  const reason = "is a text entry or link typed into the course platform, not a source file";
  const item: Closed = { kind: "closed", name, reason };
  return { item, wraps: false };
}
