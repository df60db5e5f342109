import { keyOf } from "./sheet";

type Spelling = (text: string) => string;

const caseless: Spelling = (id) => id.normalize("NFC").toLowerCase();

/** A spreadsheet drops an id's leading zeros, and may add decimals. */
export const looseId: Spelling = (id) => caseless(id).replace(/^0*(\d+)(?:[.,]0+)?$/, "$1");

/** A column that is formatted as a number shows 1001 as 1,001. */
const ungrouped: Spelling = (id) =>
  looseId(
    id.normalize("NFKC").replace(/^\d{1,3}([,. ']\d{3})+$/, (digits) => digits.replace(/\D/g, "")),
  );

/** Strictest first. */
export const ID_SPELLINGS: readonly Spelling[] = [
  (id: string): string => id,
  caseless,
  looseId,
  ungrouped,
];

export const NAME_SPELLINGS: readonly Spelling[] = [
  keyOf,
  (name: string): string => keyOf(name.split(",").reverse().join(" ")),
];

/** Finds items by an id or name, using the first spelling that gives a match. */
export function lookup<T>(
  items: readonly T[],
  textsOf: (item: T) => readonly (string | undefined)[],
  spellings: readonly Spelling[],
): (text: string) => T[] {
  const indexes = spellings.map((spell) => {
    const index = new Map<string, Set<T>>();
    for (const item of items) {
      for (const key of textsOf(item).map((text) => spell(text ?? ""))) {
        if (key) index.set(key, (index.get(key) ?? new Set<T>()).add(item));
      }
    }
    return index;
  });
  return (text) => [
    ...(indexes.map((index, at) => index.get(spellings[at](text))).find(Boolean) ?? []),
  ];
}
