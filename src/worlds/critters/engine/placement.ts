import type { Chance } from "../../../chance";
import type { Edition } from "./edition";

export interface Placement {
  readonly species: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

export interface Layout {
  readonly edition: Edition;
  readonly width: number;
  readonly height: number;
}

/** So many critters of each species, on random free squares, facing random ways. */
export function scatter(
  { width, height }: Layout,
  counts: readonly number[],
  chance: Chance,
): Placement[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const squares = width * height;
  if (total > squares) {
    throw new RangeError(`${total} critters do not fit in a world of ${width}x${height}.`);
  }
  const kinds = counts.flatMap((count, species) => Array<number>(count).fill(species));
  // The start of a shuffle of all squares, which keeps only those that have changed places.
  const moved = new Map<number, number>();
  return kinds.map((species, slot) => {
    const drawn = slot + chance.below(squares - slot);
    const square = moved.get(drawn) ?? drawn;
    moved.set(drawn, moved.get(slot) ?? slot);
    const [x, y] = [square % width, Math.floor(square / width)];
    return { species, x, y, heading: chance.below(4) };
  });
}
