import { distance } from "fastest-levenshtein";
import { listOf, quote } from "../../../wording";
import { keywords, read, type ParseFailure, type Word } from "./grammar";
import type { Diagnostic } from "./tokenizer";

const EXAMPLES = [
  "There are 3 owls and a moth.",
  "The player controls the owl.",
  "The speed of the owl is 3.",
  "The owl is invisible.",
  "The owl moves left.",
  "The owls move around.",
  "The owl starts moving in a random direction.",
  "The owl chases the moth.",
  "When the up arrow is pressed, the owl moves up.",
  "When the owl touches a moth, the moth disappears.",
  "When the owl touches a moth, the score increases by 1.",
  "When the owl reaches a border, it turns around.",
  "When the owl sees a moth, it becomes red for 2 seconds.",
  "When the owl is hungry, it inserts a moth.",
  "When the score equals 9, you win.",
  "When the score is greater than 9, you win.",
  "When all moths are gone, the game is over.",
  "Otherwise, the owl is not hungry.",
];

const UNSUPPORTED: readonly (readonly [RegExp, string])[] = [
  [/^jumps?$/, "Jumping is not available here. A character can move up instead."],
  [/^(many|several|few|multiple|lots|dozens?|hundreds|thousands?)$/, "Say how many, in digits."],
  [/^lands?$/, 'Landing is not available here. Use "touches".'],
  [/^push(es)?$/, "Pushing is not available here. Make the other character move when touched."],
  [/^(wide|wider|width)$/, "The canvas is always 600 by 600 pixels."],
  [
    /^\[(?!4\])\d+\]$/,
    'Only "inserts" (on the spot) and "inserts[4]" (anywhere) are available here.',
  ],
];

/** The words that `word` may be a misspelling of, nearest first. */
function nearMisses(word: string, known: Iterable<string>): string[] {
  const reach = word.length > 3 ? 2 : 1;
  const cost = (other: string): number => distance(word, other) + (other[0] === word[0] ? 0 : 0.5);
  return [...known]
    .filter((other) => other !== word && distance(word, other) <= reach)
    .sort((a, b) => cost(a) - cost(b));
}

export function didYouMean(word: string, known: Iterable<string>): string {
  const [nearest] = nearMisses(word, known);
  return nearest ? ` Did you mean "${nearest}"?` : "";
}

function reads(words: readonly Word[]): boolean {
  return "form" in read(words);
}

function misspelling(words: readonly Word[], last: number): Diagnostic | undefined {
  for (let index = last; index >= Math.max(0, last - 3); index--) {
    const { text, at } = words[index];
    if (keywords().includes(text) || !/^\p{L}/u.test(text)) continue;
    const meant = nearMisses(text, keywords())
      .slice(0, 6)
      .find((keyword) => {
        const result = read(words.with(index, { text: keyword, at }));
        return "form" in result || result.index > last + 2;
      });
    if (meant) return { at, message: `I do not know ${quote(text)}. Did you mean "${meant}"?` };
  }
  return undefined;
}

function missingMark(words: readonly Word[], index: number): Diagnostic | undefined {
  for (let gap = Math.min(index, words.length - 1); gap >= Math.max(1, index - 4); gap--) {
    const { at } = words[gap];
    const after = `After ${quote(words[gap - 1].text)} I expected`;
    if (reads(words.slice(0, gap)) && reads(words.slice(gap))) {
      return { at: words[gap - 1].at, message: `${after} a full stop.` };
    }
    if (reads(words.toSpliced(gap, 0, { text: ",", at })))
      return { at, message: `${after} a comma.` };
  }
  return undefined;
}

/** The words that tell one form from another, without their endings. */
function stemsOf(sentence: string): Set<string> {
  const words = sentence.toLowerCase().split(/\W+/);
  const telling = words.filter((word) => !/^(an?|the|it|and|is|owls?|moths?|)$/.test(word));
  return new Set(telling.map((word) => word.replace(/(ing|es|e|s)$/, "")));
}

/** A title or a name above the plan has no full stop, and so runs into the first sentence. */
function heading(words: readonly Word[], lineEnd: number): Diagnostic | undefined {
  const rest = words.filter(({ at }) => at > lineEnd);
  const [{ text, at }] = words;
  if (rest.length === 0 || /^(when|whenever|if|otherwise|there)$/.test(text) || !reads(rest))
    return undefined;
  return { at, message: "I cannot read this line. If it is a title or a note, begin it with //." };
}

function nearestExample(words: readonly Word[]): string {
  const said = words.map(({ text }) => text).join(" ");
  const own = stemsOf(said);
  // Edit distance only breaks ties, because by that measure all short sentences are alike.
  const costs = EXAMPLES.map((example) => {
    const shared = [...stemsOf(example)].filter((stem) => own.has(stem));
    return distance(said, example.toLowerCase()) - 100 * shared.length;
  });
  return EXAMPLES[costs.indexOf(Math.min(...costs))];
}

/** Why a sentence cannot be read, and the smallest change that would make it work. */
export function explainFailure(
  words: readonly Word[],
  { index, expected }: ParseFailure,
  lineEnd: number,
): Diagnostic {
  const last = Math.min(index, words.length - 1);
  for (const { text, at } of words) {
    const message = UNSUPPORTED.find(([pattern]) => pattern.test(text))?.[1];
    if (message) return { at, message };
  }
  const small = missingMark(words, index) ?? misspelling(words, last) ?? heading(words, lineEnd);
  if (small) return small;
  const { text, at } = words[last];
  const before = words[index - 1]?.text;
  const strange = before && !keywords().includes(before) ? `${before} ` : "";
  const what =
    index > last
      ? `The sentence ends too soon, after ${quote(text)}.`
      : `I cannot read ${quote(strange + text)} here.`;
  const hint =
    expected.length > 0 && expected.length < 6 ? ` I expected ${listOf(expected, "or")}.` : "";
  return { at, message: `${what}${hint} The nearest form that works: ${nearestExample(words)}` };
}
