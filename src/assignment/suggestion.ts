import { distance } from "fastest-levenshtein";
import { listOf } from "../wording";

const MOST_LISTED = 16;

function plain(text: string): string {
  return text.toLowerCase().replace(/[\s_-]/g, "");
}

export function nearest(given: string, known: readonly string[]): string | undefined {
  const typed = plain(given);
  const letters = (text: string): string => [...text].sort().join("");
  const gap = (name: string): number => {
    const edits = distance(typed, name);
    // Two letters typed in the wrong order count as one edit.
    return edits === 2 && letters(typed) === letters(name) ? 1 : edits;
  };
  const [best] = known.toSorted((one, other) => gap(plain(one)) - gap(plain(other)));
  if (best !== undefined && gap(plain(best)) <= Math.min(3, Math.floor((typed.length + 1) / 3))) {
    return best;
  }
  const holding = known.filter(
    (name) => plain(name).includes(typed) || typed.includes(plain(name)),
  );
  return typed.length >= 3 && holding.length === 1 ? holding[0] : undefined;
}

/** A sentence that offers the nearest name, or else all of them. */
export function suggestion(given: string, known: readonly string[]): string {
  const near = nearest(given, known);
  if (near !== undefined) return `Did you mean ${near}?`;
  const shown = known.length > MOST_LISTED ? [...known.slice(0, MOST_LISTED), "others"] : known;
  return known.length === 0 ? "Remove it." : `Use ${listOf(shown, "or")}.`;
}
