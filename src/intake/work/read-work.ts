import { OverLimit } from "../faults";
import type { Item } from "../storage/item";
import type { Work } from "./inventory";
import { Walk } from "./walk";

/** Part of what a student handed in. */
export interface WorkItem {
  readonly item: Item;
  /** Whether it is a folder or zip that only wraps the work, so that its name is in no path. */
  readonly wraps: boolean;
}

export async function readWork(items: readonly WorkItem[], documents = false): Promise<Work> {
  const walk = new Walk(documents);
  try {
    for (const { item, wraps } of items) await (wraps ? walk.enter(item) : walk.visit(item));
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    const unreadable = `The submission ${error.message}, which is over the limit.`;
    return { files: [], notes: [], unread: [], unreadable };
  }
  return walk.inventory.toWork();
}
