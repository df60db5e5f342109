import { listOf, quote } from "../../../wording";
import { keywords, type ParseFailure, read } from "./grammar";
import { isDeterminer } from "./names";
import { nearestForm, type Surroundings } from "./nearest-form";
import { sentenceOf } from "./source";
import { nearMisses } from "./spelling";
import { nounsIn } from "./statements";
import type { Diagnostic, TokenizedSentence, Word } from "./tokenizer";
import { isName, isPlural, shareAMeaning } from "./vocabulary";

const VAGUE = /^(many|several|few|some|multiple|lots|bunch|dozens|hundreds|thousands?)$/;
const BRACKETS =
  'In "inserts[1, 70]", 0 is above, 1 to the right, 2 below and 3 to the left, and 70 is how many pixels away. "inserts[4]" is anywhere.';

const DENIAL = /^(not|never)$/;
const NO_DENIALS =
  'I cannot read a sentence about what does not happen. A character does only what the plan says, so say what it does. To act when a When does not hold, begin the next sentence with "Otherwise".';

/** Whether a rewritten sentence says that something happens, where the plan says that it does not. */
function losesDenial(words: readonly Word[], rewritten: string): boolean {
  const at = words.findIndex(({ text }) => DENIAL.test(text));
  const kept = rewritten.toLowerCase().split(/\W+/);
  if (at < 0 || kept.includes("not") || kept.includes("no")) return false;
  return kept.some((word) => shareAMeaning(word, words[at + 1]?.text ?? ""));
}

class Explainer {
  constructor(
    private readonly words: readonly Word[],
    private readonly around: Surroundings,
  ) {}

  /** Whether the words read, and name only characters that there are or that they introduce. */
  reads(words: readonly Word[]): boolean {
    const { nouns, kinds, kindOf } = this.around;
    const result = words.length > 0 && read(words, nouns);
    if (!Array.isArray(result)) return false;
    return result
      .flatMap(nounsIn)
      .every(
        ({ kind, traits }) =>
          kinds.includes(kindOf(kind)) ||
          !traits.some(({ attribute }) => kinds.includes(kindOf(attribute))),
      );
  }

  vagueCount(): Diagnostic | undefined {
    const { words } = this;
    const index = words.findIndex(({ text }) => VAGUE.test(text) || text === "lot");
    if (index < 0) return undefined;
    const from = words[index - 1]?.text === "a" ? index - 1 : index;
    const to = words[index + 1]?.text === "of" ? index + 2 : index + 1;
    const { at } = words[index];
    const counted = words.toSpliced(from, to - from, { text: "10", at });
    if (!this.reads(counted)) return undefined;
    return {
      at,
      message: `Say how many, in digits. Write: ${sentenceOf(counted.map(({ text }) => text))}`,
    };
  }

  misspelling(last: number): Diagnostic | undefined {
    const { words, around } = this;
    for (let index = last; index >= Math.max(0, last - 3); index--) {
      const { text, at } = words[index];
      if (keywords().has(text) || !isName(text) || around.kinds.includes(around.kindOf(text)))
        continue;
      // A plural after a number is a noun, which only another plural can replace.
      const meant = nearMisses(text, keywords())
        .filter(
          (keyword) =>
            keyword[0] === text[0] ||
            (keyword.endsWith(text.slice(-3)) && Math.abs(keyword.length - text.length) === 1),
        )
        .filter(
          (keyword) =>
            isPlural(keyword) || !(isPlural(text) && isDeterminer(words[index - 1]?.text ?? "")),
        )
        .slice(0, 6)
        .find((keyword) => this.reads(words.with(index, { text: keyword, at })));
      if (meant) return { at, message: `I do not know ${quote(text)}. Did you mean "${meant}"?` };
    }
    return undefined;
  }

  missingMark(index: number): Diagnostic | undefined {
    const { words } = this;
    const lacksComma =
      words[0].text !== "there" && !words.slice(0, index).some(({ text }) => text === ",");
    for (let gap = Math.min(index, words.length - 1); gap >= Math.max(1, index - 4); gap--) {
      const { at } = words[gap];
      const after = `After ${quote(words[gap - 1].text)} I expected`;
      if (this.reads(words.slice(0, gap)) && this.reads(words.slice(gap))) {
        return { at: words[gap - 1].at, message: `${after} a full stop.` };
      }
      const withComma = words.toSpliced(gap, 0, { text: ",", at: at - 0.5 });
      const isListed = words[0].text === "there" && isDeterminer(words[gap].text);
      if ((isListed || lacksComma) && this.reads(withComma)) {
        return {
          at,
          message: `${after} a comma. Write: ${sentenceOf(withComma.map(({ text }) => text))}`,
        };
      }
    }
    return undefined;
  }

  /** A line with no full stop runs into the next one. It may be a title or a name. */
  runOnLine(lineEnd: number): Diagnostic | undefined {
    const first = this.words.filter(({ at }) => at <= lineEnd);
    const rest = this.words.slice(first.length);
    const starts = /^(when|whenever|if|otherwise|there)$/;
    if (rest.length === 0) return undefined;
    const { text, at } = first[first.length - 1];
    const isNewSentence = starts.test(rest[0].text);
    const isWhole = this.reads(first)
      ? isNewSentence || /^(the|you|i)$/.test(rest[0].text) || this.reads(rest)
      : isNewSentence && starts.test(first[0].text);
    if (isWhole) {
      return { at, message: `After ${quote(text)} I expected a full stop.` };
    }
    if (starts.test(first[0].text) || !(this.reads(rest) || rest[0].text === "there"))
      return undefined;
    return {
      at: first[0].at,
      message: "I cannot read this line. If it is a title or a note, begin it with //.",
    };
  }
}

/** Why a sentence cannot be read, and the smallest change that would make it work. */
export function explainFailure(
  { words, lineEnd }: TokenizedSentence,
  { index, expected }: ParseFailure,
  around: Surroundings,
): Diagnostic {
  const last = Math.min(index, words.length - 1);
  const { text, at } = words[last];
  if (text.startsWith("[") && /^inserts?$/.test(words[last - 1]?.text ?? ""))
    return { at, message: BRACKETS };
  const explainer = new Explainer(words, around);
  const small =
    explainer.vagueCount() ??
    explainer.runOnLine(lineEnd) ??
    explainer.missingMark(index) ??
    explainer.misspelling(last);
  if (small) return small;
  const before = words[index - 1]?.text;
  const isStrange =
    before &&
    isName(before) &&
    !keywords().has(before) &&
    !around.kinds.includes(around.kindOf(before));
  const what =
    index > last
      ? `The sentence ends too soon, after ${quote(text)}.`
      : `I cannot read ${quote(isStrange ? `${before} ${text}`.replace(" ,", "") : text)} here.`;
  const hint =
    expected.length > 0 && expected.length < 4 ? ` I expected ${listOf(expected, "or")}.` : "";
  const nearest = nearestForm(
    words.map((word) => word.text),
    around,
  );
  if (losesDenial(words, nearest)) return { at, message: NO_DENIALS };
  return { at, message: `${what}${hint} The nearest form that works: ${nearest}` };
}
