import { listOf } from "../../../wording";
import { COLOR, type Getter, type Shown } from "../../api/methods";
import { SEE_THROUGH, shownInWords } from "../../api/values";
import type { Diagnosis } from "../../family";
import type { Target } from "../../plan/scenario-builder";
import { likeness, withoutCaseOrSpaces } from "../look-credit";

/* Diagnoses that need no knowledge of a species' rules. */

export const GETTER_EFFECT: Diagnosis = {
  diagnosis: "getter-changes-state",
  words:
    "The display calls getColor() and toString() as often or as seldom as it likes, so they must " +
    "change nothing. Move the code that counts, resets or chooses into getMove().",
};

export const SHARED_STATE: Diagnosis = {
  diagnosis: "shared-state",
  words:
    "One critter changes another. Each needs state of its own: look for a variable that is " +
    "static, or outside the class.",
};

export const RETURNS_NULL: Diagnosis = {
  diagnosis: "returns-null",
  words:
    "Every way through the method must return a real value, and a field has none until it is set.",
};

/** "Your Lion's color" */
export function lookInWords({ species }: Pick<Target, "species">, getter: Getter): string {
  return `Your ${species.name}'s ${getter === COLOR ? "color" : "text"}`;
}

/** For a look that is right but for its values: each key is always shown as its value. */
export function diagnoseReplaced(
  subject: string,
  shownFor: ReadonlyMap<Shown, Shown>,
): Diagnosis | undefined {
  const pairs = [...shownFor].filter(([wanted, shown]) => wanted !== shown);
  if (pairs.length === 0) return undefined;
  const every = (test: (wanted: Shown, shown: Shown) => boolean): boolean =>
    pairs.every(([wanted, shown]) => test(wanted, shown));
  const isOneToOne = new Set(shownFor.values()).size === shownFor.size;
  if (isOneToOne && every((_, shown) => shownFor.has(shown))) {
    const names = listOf(pairs.map(([wanted]) => shownInWords(wanted)).slice(0, 6));
    return {
      diagnosis: "values-out-of-order",
      words: `${subject} has ${names} in the wrong order.`,
    };
  }
  if (!every((_, shown) => !shownFor.has(shown))) return undefined;
  if (every((wanted, shown) => typeof wanted === "number" && shown === wanted + SEE_THROUGH))
    return {
      diagnosis: "see-through",
      words: "A fourth number makes a Color see-through. Leave it out.",
    };
  const plain = (value: Shown): Shown =>
    typeof value === "string" ? withoutCaseOrSpaces(value) : value;
  if (every((wanted, shown) => plain(wanted) === plain(shown)))
    return { diagnosis: "spelling", words: "Capitals and spaces count." };
  if (!isOneToOne || pairs.length > 4) return undefined;
  const replaced = listOf(
    pairs.map(([wanted, shown]) => `${shownInWords(shown)} in place of ${shownInWords(wanted)}`),
  );
  return every((wanted, shown) => likeness(wanted, shown) > 0)
    ? { diagnosis: "misspelt", words: `${subject} is misspelt: it has ${replaced}.` }
    : { diagnosis: "wrong-value", words: `${subject} always has ${replaced}.` };
}
