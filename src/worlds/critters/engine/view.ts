/*
 * A view is all that a critter sees on one move, packed in one integer. PackedView.java reads the same.
 *
 *   bits 0-7   its neighbors, two bits a side: front, right, back, left
 *   bits 8-9   its heading
 *   bits 10-30 the edition's extras: the infect count, or a threat bit a side, or a heading a side
 *   bit 31     set in a view for all editions. Its extras are a heading a side, from which threats
 *              follow, and then an infect count that stops at 8,191
 */

export const NEIGHBORS = ["WALL", "EMPTY", "SAME", "OTHER"] as const;
export const ACTIONS = ["HOP", "LEFT", "RIGHT", "INFECT"] as const;
/** Clockwise, unlike the API's enum, so that a turn is an addition. */
export const HEADINGS = ["NORTH", "EAST", "SOUTH", "WEST"] as const;
export const SIDES = ["front", "right", "back", "left"] as const;

export type NeighborName = (typeof NEIGHBORS)[number];
export type ActionName = (typeof ACTIONS)[number];
export type HeadingName = (typeof HEADINGS)[number];
export type SideName = (typeof SIDES)[number];

export const WALL = 0;
export const EMPTY = 1;
export const SAME = 2;
export const OTHER = 3;

export const HOP = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const INFECT = 3;

export const HEADING_SHIFT = 8;
export const EXTRAS_SHIFT = 10;
export const MOST_EXTRAS = 2 ** 21 - 1;
/** The views with no heading and no extras are the numbers below this. */
export const NEIGHBORHOODS = 256;
/** Nothing on any side, facing north. */
export const OPEN_VIEW = 0b01010101;

export function neighborAt(view: number, side: number): number {
  return (view >> (2 * side)) & 3;
}

export function frontOf(view: number): number {
  return view & 3;
}

export function neighborsOf(view: number): number {
  return view & 255;
}

export function headingOf(view: number): number {
  return (view >> HEADING_SHIFT) & 3;
}

export function extrasOf(view: number): number {
  return view >> EXTRAS_SHIFT;
}

const MOST_SHORT_COUNT = 2 ** 13 - 1;

/** Adds an infect count to a view that holds its neighbors' headings. */
export function forAllEditions(view: number, infectCount: number): number {
  return view | (Math.min(infectCount, MOST_SHORT_COUNT) << (EXTRAS_SHIFT + 8)) | (1 << 31);
}

export function withNeighbor(view: number, side: number, neighbor: number): number {
  return (view & ~(3 << (2 * side))) | (neighbor << (2 * side));
}

export function withHeading(view: number, heading: number): number {
  return (view & ~(3 << HEADING_SHIFT)) | (heading << HEADING_SHIFT);
}

export function withExtras(view: number, extras: number): number {
  return (view & 1023) | (extras << EXTRAS_SHIFT);
}

/** An open field, except for what is in front. */
export function facing(front: number): number {
  return withNeighbor(OPEN_VIEW, 0, front);
}

export function threatAt(view: number, side: number): boolean {
  return ((extrasOf(view) >> side) & 1) === 1;
}

export function neighborHeadingAt(view: number, side: number): number {
  return (extrasOf(view) >> (2 * side)) & 3;
}

/** Only a world one square wide shows these, and a student's own strategy need not allow for one. */
export function hasOppositeWalls(view: number): boolean {
  return [0, 1].some(
    (side) => neighborAt(view, side) === WALL && neighborAt(view, side + 2) === WALL,
  );
}

export function headingAfter(heading: number, action: number): number {
  return (heading + +(action === RIGHT) - +(action === LEFT)) & 3;
}
