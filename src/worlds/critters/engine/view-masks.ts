import type { Edition } from "./edition";
import { EXTRAS_SHIFT, extrasOf, HEADING_SHIFT, NEIGHBORHOODS, withExtras } from "./view";

/* A mask is the bits of a view that are read: by one method of `CritterInfo`, or by a whole move. */

/** Exploring tells this many bits of the extras apart. */
const EXPLORED_EXTRAS = 8;
export const MOST_EXPLORED_COUNT = 2 ** EXPLORED_EXTRAS - 1;

/** Infect counts are explored at least this far, and a model exactly this far. Recorded.java has the same. */
export const LEAST_TOP_COUNT = 31;

export function withExploredCount(view: number): number {
  return withExtras(view, Math.min(extrasOf(view), LEAST_TOP_COUNT));
}

const HEADING = 3 << HEADING_SHIFT;

function sides(width: number): number[] {
  return [0, 1, 2, 3].map((side) => (2 ** width - 1) << (width * side));
}

/** The least number from `count` up whose bits are all set, so that it can serve as a mask. */
export function countMaskFor(count: number): number {
  return -1 >>> Math.clz32(count);
}

/** The mask of each method of `CritterInfo`. `topCount` comes from `countMaskFor`. */
export function infoMasks({ extras }: Edition, topCount: number): number[] {
  const masks = extras.hasInfectCount ? [topCount] : sides(extras.hasThreats ? 1 : 2);
  return [...sides(2), HEADING, ...masks.map((bits) => bits << EXTRAS_SHIFT)];
}

/** Whether the view has this own state, as far as the mask reads. */
export function hasOwnState(
  view: number,
  mask: number,
  ownState: number,
  topCount: number,
): boolean {
  return ((view ^ ownState) & mask & withExtras(HEADING, topCount)) === 0;
}

/** Every way to fill in the neighbors, and the extras within `extrasMask`, that `mask` leaves unread. */
export function completionsOf(view: number, mask: number, extrasMask: number): number[] {
  const unread = withExtras(NEIGHBORHOODS - 1, extrasMask) & ~mask;
  const views = [view];
  for (let rest = -unread & unread; rest > 0; rest = (rest - unread) & unread)
    views.push(view | rest);
  return views;
}

/** A different number for each pair. */
export function keyOfMasked(view: number, mask: number): number {
  return mask * 2 ** (EXTRAS_SHIFT + EXPLORED_EXTRAS) + view;
}
