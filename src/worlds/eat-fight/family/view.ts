import { CENTER, EMPTY, FOOD } from "../engine/numbers";

/*
 * A view is one number. From its lowest bit: the opponent, as an index into the texts of the driver's
 * settings (4 bits); the four neighbors (2 bits each); x and y, as indexes into `XS` and `YS` (2 bits each).
 * View.java is its twin. This file also runs in QuickJS.
 */

export const OPPONENT = 15;
export const NEIGHBOR_MASKS = [3 << 4, 3 << 6, 3 << 8, 3 << 10];
export const X_MASK = 3 << 12;
export const Y_MASK = 3 << 14;
export const PLACE_MASKS = [...NEIGHBOR_MASKS, X_MASK, Y_MASK];
export const PLACE = 0xfff0;

/** These mark a view from a real world, where it is only the nearest to what the critter was given. */
export const OTHER_OPPONENT = 1 << 16;
export const OTHER_PLACE = 1 << 17;

/** In the place of a view: the critter is in a real world, which has set all that it can read. */
export const IN_WORLD = -1;

/** What a neighbor can be, after `EMPTY` and `FOOD`. */
export const OWN_TEXT = 2;
export const ANOTHER_TEXT = 3;

export const [WIDTH, HEIGHT] = [60, 50];
export const XS = [0, 1, 30, 59];
export const YS = [0, 1, 25, 49];

/** How the drivers call a species. */
export interface Calling {
  /** The texts of opponents: 8 or 16 of them. The last is one that no model mentions. */
  readonly opponents: readonly string[];
  /** Scenarios have callbacks too. They are left out for code that has none, which is quicker. */
  readonly hasCallbacks: boolean;
  /** A move of null is read as `CENTER`. Where staying is never right, it is reported as null. */
  readonly mayStay: boolean;
}

export function settingsFrom({ opponents, hasCallbacks, mayStay }: Calling): string[] {
  return [`${hasCallbacks}`, `${mayStay}`, ...opponents];
}

export function callingIn([hasCallbacks, mayStay, ...opponents]: readonly string[]): Calling {
  return { opponents, hasCallbacks: hasCallbacks === "true", mayStay: mayStay === "true" };
}

export function partOf(view: number, mask: number): number {
  return (view & mask) / (mask & -mask);
}

/** The bits that can put a view outside this grid. With them clear, x or y is 0 or 1. */
export function bitsBeyond({ width, height }: { width: number; height: number }): number {
  const upper = (mask: number): number => mask & (mask << 1);
  return (width < WIDTH ? upper(X_MASK) : 0) | (height < HEIGHT ? upper(Y_MASK) : 0);
}

/** The place of the nearest view to what a critter in a world can read. */
export function nearestPlace(
  neighbors: readonly string[],
  x: number,
  y: number,
  width: number,
  height: number,
): number {
  const indexOf = (at: number, size: number): number => (at < 2 ? at : at === size - 1 ? 3 : 2);
  let view = (indexOf(x, width) << 12) | (indexOf(y, height) << 14);
  for (let side = 0; side < CENTER; side++) {
    const text = neighbors[side];
    const kind =
      text === EMPTY ? 0 : text === FOOD ? 1 : text === neighbors[CENTER] ? OWN_TEXT : ANOTHER_TEXT;
    view |= kind << (4 + 2 * side);
  }
  return view;
}

export function nearestOpponent(opponent: string, opponents: readonly string[]): number {
  const index = opponents.indexOf(opponent);
  return index < 0 ? (opponents.length - 1) | OTHER_OPPONENT : index;
}
