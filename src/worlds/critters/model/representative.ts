import { EMPTY, extrasOf, hasOppositeWalls, headingOf, neighborAt } from "../engine/view";

/** How far a view is from an open field, seen by a newborn that faces north. */
export function clutter(view: number): number {
  const sides = [1, 2, 3].filter((side) => neighborAt(view, side) !== EMPTY).length;
  const rare = hasOppositeWalls(view) ? 10_000 : 0;
  return sides + 4 * Math.sign(headingOf(view)) + 8 * extrasOf(view) + rare;
}

/**
 * Equivalence partitioning: the least cluttered view of each class, which stands for the class.
 * Of two that are equally cluttered, the earlier is kept.
 */
export function representatives<Class>(
  views: Iterable<number>,
  classOf: (view: number) => Class,
): Map<Class, number> {
  const best = new Map<Class, number>();
  for (const view of views) {
    const key = classOf(view);
    const known = best.get(key);
    if (known === undefined || clutter(view) < clutter(known)) best.set(key, view);
  }
  return best;
}
