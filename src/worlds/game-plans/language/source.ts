import { capitalised } from "../../../wording";
import type { TokenizedSentence, Word } from "./tokenizer";

/** Words as a sentence to show. */
export function sentenceOf(words: readonly string[]): string {
  return `${capitalised(
    words
      .join(" ")
      .replace(/(?<=^(?:when|if) )i\b(?! is| key)/, "I")
      .replace(/ (?=,|'s\b|\[)/g, ""),
  )}.`;
}

/** The words of a plan by their offsets, for messages that quote or change them. */
export class Source {
  private readonly places = new Map<number, { word: Word; words: readonly Word[] }>();

  constructor(
    sentences: readonly TokenizedSentence[],
    private readonly kindOf: (word: string) => string,
  ) {
    for (const { words } of sentences) {
      for (const word of words) this.places.set(word.at, { word, words });
    }
  }

  wordAt(at = -1): string {
    return this.places.get(at)?.word.text ?? "";
  }

  kindAt(at?: number): string {
    return this.kindOf(this.wordAt(at));
  }

  /** The sentence that has a word at this offset, with other text in that word's place. */
  replacing(at: number, ...text: string[]): string {
    const { word, words = [] } = this.places.get(at) ?? {};
    return sentenceOf(words.flatMap((one) => (one === word ? text : one.text)));
  }
}
