import { isAction, type Method } from "../api/methods";
import type { Family } from "../family";

/** Phrases that are true of a call, such as "with a wall in front". A getter has none. */
export function circumstancesOf({ wording }: Family, method: Method, view: number): string[] {
  if (!isAction(method)) return [];
  return wording.circumstances
    .filter((one) => one.holdsFor({ method, view }))
    .map(({ words }) => words);
}
