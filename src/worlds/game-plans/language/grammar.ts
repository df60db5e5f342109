import { readFileSync } from "node:fs";
import type * as Peggy from "peggy";
import { packagePath } from "../../../package-root";
import { doubtfulWord } from "./names";
import type { Statement } from "./statements";
import type { Word } from "./tokenizer";
import * as vocabulary from "./vocabulary";

/** How far before a failure a word may be that was wrongly taken to end a name. */
const LOOK_BACK = 4;
/** Each one costs several parses of the sentence. */
const MOST_IN_NAMES = 8;

export interface ParseFailure {
  /** The first word that fits no form, or the number of words if more were needed. */
  readonly index: number;
  readonly expected: readonly string[];
}

type Parse = Statement[] | ParseFailure;

let compiled: { parser: Peggy.Parser; keywords: ReadonlySet<string> } | undefined;

function grammar(): NonNullable<typeof compiled> {
  if (compiled) return compiled;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- other worlds never pay for it
  const peggy = require("peggy") as typeof Peggy;
  const source = readFileSync(packagePath("src/worlds/game-plans/language/plan.peggy"), "utf8");
  const quoted = Array.from(source.matchAll(/"([a-z]+) "/g), (match) => match[1]);
  const keywords = new Set([...quoted, ...vocabulary.listedWords()]);
  return (compiled = { parser: peggy.generate(source), keywords });
}

export function keywords(): ReadonlySet<string> {
  return grammar().keywords;
}

function mayEndName({ text }: Word): boolean {
  return vocabulary.isVerb(text) || vocabulary.isModifier(text);
}

/** `inNames` are the verbs and modifiers that are to be read as parts of names. */
function parse(words: readonly Word[], inNames: readonly Word[]): Parse {
  const { parser } = grammar();
  const input = words.map(({ text }) => `${text} `).join("");
  const indexes = words.flatMap(({ text }, index) => Array<number>(text.length + 1).fill(index));
  const ends = new Set(
    words.filter((one) => mayEndName(one) && !inNames.includes(one)).map(({ at }) => at),
  );
  try {
    return parser.parse(input, {
      words: vocabulary,
      at: (offset: number) => words[indexes[offset]].at,
      endsName: (at: number) => ends.has(at),
    }) as Statement[];
  } catch (error) {
    if (!(error instanceof parser.SyntaxError)) throw error;
    const expected = (error.expected ?? []).flatMap((one) => {
      if (one.type === "literal") return one.text === ", " ? "a comma" : `"${one.text.trim()}"`;
      return one.type === "other" ? one.description : one.type === "end" ? "a full stop" : [];
    });
    const index = indexes[error.location.start.offset] ?? words.length;
    return { index, expected: [...new Set(expected)] };
  }
}

/** Reads verbs and modifiers as parts of names, one more at a time, while that gets further. */
function parseWithLongerNames(words: readonly Word[], first: ParseFailure): Parse {
  const candidates = words.filter(
    (word, index) =>
      index > 0 &&
      mayEndName(word) &&
      !vocabulary.isFirmVerb(word.text) &&
      vocabulary.isName(words[index - 1].text),
  );
  const inNames: Word[] = [];
  let failure = first;
  const isNear = (word: Word): boolean => {
    const gap = failure.index - words.indexOf(word);
    return gap >= 0 && gap <= LOOK_BACK && !inNames.includes(word);
  };
  while (inNames.length < MOST_IN_NAMES) {
    let best: { word: Word; result: ParseFailure } | undefined;
    for (const word of candidates.filter(isNear)) {
      const result = parse(words, [...inNames, word]);
      if (Array.isArray(result)) return result;
      if (result.index >= (best ? best.result.index + 1 : failure.index)) best = { word, result };
    }
    if (best === undefined) return first;
    inNames.push(best.word);
    failure = best.result;
  }
  return first;
}

/**
 * A word is taken for part of a name only if the sentence cannot be read in any other way.
 * `nouns` are the words that the plan plainly uses as nouns.
 */
export function read(words: readonly Word[], nouns: ReadonlySet<string>): Parse {
  const first = parse(words, []);
  const result = Array.isArray(first) ? first : parseWithLongerNames(words, first);
  if (!Array.isArray(result)) return result;
  const at = doubtfulWord(result, nouns);
  if (at === undefined) return result;
  return Array.isArray(first)
    ? { index: words.findIndex((word) => word.at === at), expected: [] }
    : first;
}
