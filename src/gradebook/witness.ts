import type { Result, SubmissionResult } from "../grading/result";
import { looseId } from "./lookup";
import type { OverrideRow } from "./overrides-file";
import { keyOf } from "./sheet";

/** For each row and each student that it names, the digest of the work that it was written about. */
export type OverrideDigests = Readonly<Record<string, string>>;

/** Stays the same when a spreadsheet reformats the row. Changes with its points or comment. */
export function rowKey({ student, check, points, comment, atLeast }: OverrideRow): string {
  const parts = [looseId(student), keyOf(check), points, comment?.replace(/\s+/g, " ")];
  return JSON.stringify(atLeast ? [...parts, atLeast] : parts);
}

export function digestKey(row: OverrideRow, id: string): string {
  return `${rowKey(row)}\n${id}`;
}

/**
 * Remembers which work each row is about. A new row was written with the earlier report in view,
 * so it is taken to be about the work in that report.
 */
export class Witness {
  readonly digests: Record<string, string>;
  private readonly seen: ReadonlyMap<string, string | undefined>;

  constructor(rows: readonly OverrideRow[], known: OverrideDigests = {}, earlier?: Result) {
    const live = new Set(rows.map(rowKey));
    // What is known of a student who is absent from this run is kept for their return.
    this.digests = Object.fromEntries(
      Object.entries(known).filter(([key]) => live.has(key.slice(0, key.indexOf("\n")))),
    );
    this.seen = new Map(earlier?.submissions.map(({ id, digest }) => [id, digest]));
  }

  isStale(row: OverrideRow, { id, digest }: SubmissionResult): boolean {
    if (digest === undefined) return false;
    return (this.digests[digestKey(row, id)] ??= this.seen.get(id) ?? digest) !== digest;
  }
}
