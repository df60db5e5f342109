/* What keeps a plan from being played, apart from its nouns and the order of its sentences. */
import { counted } from "../../../wording";
import { MOST_SPRITES } from "../engine/field";
import type { Noun, Plan } from "../engine/rules";
import type { ParseFailure } from "./grammar";
import type { Surroundings } from "./nearest-form";
import type { Source } from "./source";
import { clausesOf, type Statements } from "./statements";
import { explainFailure } from "./suggestions";
import type { Diagnostic, TokenizedSentence } from "./tokenizer";

export const MOST_WORDS = 80;
/** Finding a fix takes many tries, so a text that is no plan at all gets only a few. */
const MOST_WORDS_EXPLAINED = 250;

export function sentenceErrors(
  tokenized: readonly TokenizedSentence[],
  failures: readonly (ParseFailure | undefined)[],
  around: Surroundings,
): Diagnostic[] {
  let explained = 0;
  return tokenized.flatMap((sentence, index) => {
    const { words, start: at, hasStop } = sentence;
    const failure = failures[index];
    if (words.length > MOST_WORDS) {
      return {
        at,
        message: `This sentence has more than ${MOST_WORDS} words. Is a full stop missing?`,
      };
    }
    if (failure === undefined) {
      return hasStop
        ? []
        : { at: words[words.length - 1].at, message: "I expected a full stop after this word." };
    }
    explained += words.length;
    return explained <= MOST_WORDS_EXPLAINED
      ? explainFailure(sentence, failure, around)
      : { at, message: "I cannot read this sentence." };
  });
}

export function pronounError(
  { at, pronoun }: Noun,
  source: Source,
  { player, kinds }: Surroundings,
): Diagnostic {
  const [word, guess] = [source.wordAt(at), player ?? kinds[0]];
  const start = `I cannot tell who "${word === "its" || pronoun === "you" ? word : pronoun}" is.`;
  if (pronoun === "you")
    return {
      at,
      message: `${start} Say who the player is. Add: You control the ${guess ?? "owl"}.`,
    };
  const canFix = guess !== undefined && /^(it|they|he|she)$/.test(word);
  return {
    at,
    message: `${start} Name the character.${canFix ? ` If it is the ${guess}, write: ${source.replacing(at, "the", guess)}` : ""}`,
  };
}

/** "The toad shoots a wasp" may mean that the wasp is the target, or that it is what flies. */
export function unclearShots(statements: Statements, source: Source): Diagnostic[] {
  const clauses = clausesOf(statements);
  const declared = clauses.flatMap((one) => (one.type === "declare" ? one.who.kind : []));
  return clauses.flatMap((clause) => {
    if (clause.type !== "shoot" || clause.aimed || !declared.includes(clause.missile.kind))
      return [];
    const { kind, at } = clause.missile;
    const message = `I cannot tell if the ${kind} is shot at, or is what flies. Say "shoots at the ${kind}", or write: ${source.replacing(at, source.wordAt(at), "up")}`;
    return { at, message };
  });
}

export function sizeErrors(plan: Plan): Diagnostic[] {
  if (plan.sentences.length === 0) {
    return [
      {
        at: 0,
        message: "The plan has no sentences yet. Begin with one such as: There are 3 owls.",
      },
    ];
  }
  const count = Math.max(
    plan.cells.length,
    plan.groups.reduce((sum, group) => sum + group.count, 0),
  );
  if (count <= MOST_SPRITES) return [];
  const at = plan.groups.toSorted((a, b) => b.count - a.count)[0]?.who.at ?? 0;
  return [
    {
      at,
      message: `The game starts with ${counted(count, "character")}. The limit is ${counted(MOST_SPRITES)}.`,
    },
  ];
}
