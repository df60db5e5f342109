/* Which words are the names of characters. */
import { singular } from "pluralize";
import type { Noun } from "../engine/rules";
import { type Clause, introducedBy, nounsIn, type Statement } from "./statements";
import { LEGEND, type Word } from "./tokenizer";
import { isFirmVerb, isModifier, isName, isPlural, isVerb, numberNamed } from "./vocabulary";

/** "hiding", "buried" and "happily", but not "ring", "duckling", "seed" or "firefly". */
const NOT_A_NOUN = /[aeiouy].*((?<!l)ing|(?<!e)ed|[^fl]ly)$/;

/** Gives a noun's singular, trusting first the words that the plan or the assignment uses. */
export function inflector(
  used: Iterable<string>,
  known: readonly string[],
): (word: string) => string {
  const fixed = new Set([...LEGEND.values(), ...known]);
  const all = new Set([...used, ...fixed]);
  return (word) => {
    if (fixed.has(word)) return word;
    const stems = [word.replace(/s$/, ""), word.replace(/es$/, "")].filter((stem) => stem !== word);
    const stem = stems.find((one) => all.has(one)) ?? word;
    return fixed.has(stem) ? stem : singular(stem) || stem;
  };
}

export function isDeterminer(word: string): boolean {
  return /^(an?|the|another|every|each|all|\d+)$/.test(word) || numberNamed(word) !== undefined;
}

/** The singulars of the words that stand alone after an article, and of those that are `known`. */
export function plainNouns(
  sentences: readonly (readonly Word[])[],
  known: readonly string[],
): Set<string> {
  const nouns = new Set([...LEGEND.values(), ...known]);
  for (const words of sentences) {
    words.forEach(({ text }, index) => {
      const [before, after] = [words[index - 1]?.text ?? "", words[index + 1]?.text ?? ""];
      const ends = !isName(after) || isFirmVerb(after);
      if (isName(text) && isDeterminer(before) && ends) nouns.add(singular(text));
    });
  }
  return nouns;
}

/** The adjectives that stand before a noun. */
export function adjectivesOf({ traits, at }: Noun): Noun["traits"] {
  return traits.filter((trait) => trait.at < at);
}

/** `clause` is the one that introduces the noun, if any does. */
function doubtAbout(
  noun: Noun,
  clause: Clause | undefined,
  nouns: ReadonlySet<string>,
): number | undefined {
  const isBare =
    clause?.type === "declare"
      ? !clause.counted && !noun.article
      : clause?.type === "insert" && !noun.article && clause.count === 1;
  const isSeveral = clause?.type === "declare" && (clause.count > 1 || isBare);
  const adjectives = adjectivesOf(noun);
  const words = [
    ...adjectives.map(({ attribute: text, at }) => ({ text, at })),
    { text: noun.kind, at: noun.at },
  ];
  const isNoun = (text: string): boolean => nouns.has(singular(text));
  return words.find(({ text }, index) => {
    const isLast = index === words.length - 1;
    if (isModifier(text) && (index > 0 || isLast) && !isNoun(text)) return true;
    // "6 newts, hiding near the top"
    if (index === 0) return isLast && isBare && !isNoun(text) && NOT_A_NOUN.test(text);
    const before = words[index - 1].text;
    // "6 newts hiding" and "6 foxes chasing rabbits", but not "6 sports cars".
    if (isSeveral && isPlural(before) && (isLast ? !isPlural(text) : isVerb(text))) return true;
    return isLast && isNoun(before) && !isNoun(text) && NOT_A_NOUN.test(text);
  })?.at;
}

/** Where a word was read as part of a name, though it is plainly something else. */
export function doubtfulWord(
  statements: readonly Statement[],
  nouns: ReadonlySet<string>,
): number | undefined {
  for (const statement of statements) {
    for (const noun of nounsIn(statement)) {
      const at = doubtAbout(
        noun,
        statement.clauses.find((one) => introducedBy(one) === noun),
        nouns,
      );
      if (at !== undefined) return at;
    }
  }
  return undefined;
}
