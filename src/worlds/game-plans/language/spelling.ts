/* Nouns that name no character, or that are probably another noun misspelt. */
import { distance } from "fastest-levenshtein";
import { groupBy } from "../../../order";
import { someOf } from "../../../wording";
import { BULLET, type Noun } from "../engine/rules";
import { adjectivesOf } from "./names";
import type { Source } from "./source";
import { allOf, clausesOf, nounsIn, type Statements } from "./statements";
import type { Diagnostic } from "./tokenizer";

/** Misspelt, these make a key look like a character with an attribute. */
const KEY_STATES = ["pressed", "clicked"];

function sorted(word: string): string {
  return [...word].sort().join("");
}

/** The words that `word` may be a misspelling of, nearest first. */
export function nearMisses(word: string, known: Iterable<string>): string[] {
  const reach = (other: string): number => (word.length > 4 && other[0] === word[0] ? 2 : 1);
  // Two letters in the wrong order are one slip.
  const cost = (other: string): number =>
    (sorted(word) === sorted(other) ? 0.9 : distance(word, other)) +
    (other[0] === word[0] ? 0 : 0.5);
  return [...known]
    .filter(
      (other) =>
        other !== word && (distance(word, other) <= reach(other) || sorted(word) === sorted(other)),
    )
    .sort((a, b) => cost(a) - cost(b));
}

export function didYouMean(word: string, known: Iterable<string>): string {
  const [nearest] = nearMisses(word, known);
  return nearest ? ` Did you mean "${nearest}"?` : "";
}

/** Too alike to be meant as two characters, as "bat" and "cat" may be. */
function areAlike(a: string, b: string): boolean {
  const length = Math.min(a.length, b.length);
  return a[0] === b[0] && length > 3 && distance(a, b) <= (length > 4 ? 2 : 1);
}

interface Kinds {
  /** Those that the plan introduces. */
  readonly kinds: readonly string[];
  /** Those that the assignment names. */
  readonly known: readonly string[];
  /** Words of unreadable sentences, which may have introduced a kind. */
  readonly excused: readonly string[];
}

export function nounProblems(
  statements: Statements,
  source: Source,
  { kinds, known, excused }: Kinds,
): { errors: Diagnostic[]; warnings: Diagnostic[] } {
  const nouns = allOf(statements)
    .flatMap(nounsIn)
    .filter(({ kind, pronoun }) => kind !== "" && !pronoun);
  const uses = groupBy(nouns, ({ kind }) => kind);
  const weight = (kind: string): number =>
    known.includes(kind) ? Infinity : new Set(uses.get(kind)?.map(({ at }) => at)).size;
  const questioned = (wrong: string, right: string): Diagnostic => ({
    at: uses.get(wrong)?.[0].at ?? 0,
    message: `This says "${wrong}", but ${known.includes(right) ? "the assignment says" : "other sentences say"} "${right}". Did you mean "${right}"?`,
  });
  const swallowed = (noun: Noun, name: string): Diagnostic => ({
    at: noun.at,
    message: `I cannot read "${source.wordAt(noun.at)}" after "${name}". Write: ${source.replacing(noun.at)}`,
  });

  const errors: Diagnostic[] = [];
  const states = allOf(statements)
    .flatMap(({ conditions }) => conditions)
    .filter((one) => one.type === "state");
  const shoots = clausesOf(statements).some(({ type }) => type === "shoot");
  const explained = new Set<string>();
  for (const [kind, [noun]] of uses) {
    if (kinds.includes(kind) || excused.includes(kind)) continue;
    // "Is shot" is about whatever is shot.
    if (shoots && uses.get(kind)?.every(({ article }) => article === "implied")) continue;
    const rival = nearMisses(kind, kinds).find(
      (one) => uses.has(one) && weight(one) < weight(kind),
    );
    const before = adjectivesOf(noun).at(-1);
    const hiding = nouns.find(
      (one) => kinds.includes(one.kind) && source.kindAt(adjectivesOf(one).at(-1)?.at) === kind,
    );
    const state = states.find(
      ({ who, attribute }) => who.kind === kind && didYouMean(attribute, KEY_STATES),
    );
    if (state) {
      errors.push({
        at: state.at,
        message: `I do not know "${state.attribute}".${didYouMean(state.attribute, KEY_STATES)}`,
      });
    } else if (rival) {
      errors.push(questioned(rival, kind));
      explained.add(rival);
    } else if (before && kinds.includes(source.kindAt(before.at)))
      errors.push(swallowed(noun, before.attribute));
    else if (hiding) errors.push(swallowed(hiding, kind));
    else {
      const others = kinds.length > 0 ? ` It has ${someOf(kinds, 6)}.` : "";
      const advice =
        kind === BULLET
          ? " Make a character shoot."
          : `${others} Introduce it: There is one ${kind}.`;
      errors.push({
        at: noun.at,
        message: `There is no ${kind} in this game.${didYouMean(kind, kinds) || advice}`,
      });
    }
  }

  const declared = clausesOf(statements).flatMap((one) =>
    one.type === "declare" ? one.who.kind : [],
  );
  const warnings = kinds.flatMap((kind) => {
    if (explained.has(kind) || known.includes(kind) || !uses.has(kind)) return [];
    const commoner = kinds.filter((one) => weight(kind) === 1 && weight(one) > 1);
    // Two kinds that are both declared are meant to be two.
    const rivals = [...known, ...commoner].filter(
      (one) => !(declared.includes(kind) && declared.includes(one)),
    );
    const right = rivals.find((one) => areAlike(kind, one));
    return right ? questioned(kind, right) : [];
  });
  return { errors, warnings };
}
