import { OverLimit } from "../faults";
import type { Item } from "../storage/item";
import type { Work } from "./findings";
import { Walk } from "./walk";

/** Part of what a student handed in. */
export interface Piece {
  readonly item: Item;
  /** Whether it is a folder or zip that only wraps the work, so that its name is in no path. */
  readonly wraps: boolean;
}

export async function readWork(pieces: readonly Piece[], documents = false): Promise<Work> {
  const walk = new Walk(documents);
  try {
    for (const { item, wraps } of pieces) await (wraps ? walk.enter(item) : walk.visit(item));
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    const unreadable = `The submission ${error.message}, which is over the limit.`;
    return { files: [], notes: [], unread: [], unreadable };
  }
  return walk.findings.conclude();
}
