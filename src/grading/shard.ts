import { hashOf } from "../hash";

/** One part of a run that is split over machines. `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/**
 * A shard's items, or all items if there is no shard. `whole` identifies the unsplit run: its
 * hash lets `merge` refuse parts that do not belong together.
 */
export function shareOf<T>(
  all: readonly T[],
  shard: Shard | undefined,
  whole: unknown,
): { items: readonly T[]; shard?: Shard & { of: string } } {
  if (shard === undefined) return { items: all };
  const of = hashOf(whole).slice(0, 16);
  const items = all.filter((_, place) => place % shard.count === shard.index - 1);
  return { items, shard: { ...shard, of } };
}
