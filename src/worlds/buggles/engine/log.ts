/* What a program did, as numbers. Log.java writes the same. */

// prettier-ignore
export const OP = {
  begin: 0, call: 1, reset: 2, wall: 3, bagel: 4, mark: 5, newBuggle: 6, step: 7, turn: 8, face: 9,
  color: 10, brush: 11, paint: 12, dropBagel: 13, pickUpBagel: 14, write: 15, jump: 16,
  query: 17, complaint: 18, phase: 19,
} as const;

/** What a `query` record asked. Only the first three have their answers logged. */
export const QUERY = { wall: 0, bagel: 1, color: 2, other: 3 } as const;

/** What a `phase` record marks: a world begins its `setup`, begins its `run`, or ends that. */
export const PHASE = { setup: 0, run: 1, ended: 2 } as const;

/** A record is its operation, whom it concerns, two details, and its index among the sites. */
export const RECORD = 5;
export const NOBODY = -1;
export const NO_SITE = -1;

/** Finding a source line is slow, so only this many records get one. */
export const MOST_TRACED = 10_000;

export interface Log {
  readonly records: ArrayLike<number>;
  /** What `write` and `complaint` records point at. */
  readonly texts: readonly string[];
}
