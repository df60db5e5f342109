import { EMPTY, FOOD } from "../engine/numbers";
import { callingIn } from "../family/view";
import { USUAL_OPPONENTS } from "./recordings";
import { type Settings, type Species, standardAnimals } from "./settings";

/** A comment, or else a short literal with what stands before and after it. */
const LITERAL =
  /\/\/.*|\/\*[^]*?\*\/|(from\s*|require\(|(?:==|!=|case|(?:equals\w*|contains|includes|With)\()\s*)?(["'])((?:(?!\2)[^\\\n]|\\.)*)\2(\s*(?:==|!=|\.equals|\.contains|\.includes))?/g;
const LONGEST = 16;
const [FEW, MANY] = [8, 16];
const A_NUMBER = "4";
const SPARE = [...USUAL_OPPONENTS, ..."12356789"];

/** The short literals that could be a critter's text: those that the code compares with, and all of them. */
export function textsIn(files: readonly { text: string }[]): { compared: string[]; all: string[] } {
  const literals = files
    .flatMap(({ text }) => [...text.matchAll(LITERAL)])
    .flatMap(([, before = "", , text = "", after]) =>
      /^(from|require)/.test(before)
        ? []
        : { text: text.replace(/\\(["'\\])/g, "$1"), isCompared: Boolean(before || after) },
    )
    .filter(({ text }) => !["", EMPTY, FOOD].includes(text) && text.length <= LONGEST);
  const [compared, all] = [literals.filter(({ isCompared }) => isCompared), literals].map((some) =>
    some.map(({ text }) => text),
  );
  return { compared, all };
}

/** The first of the wanted texts, spare ones if those are too few, and last one that is none of them. */
function filledTo(size: number, wanted: readonly string[]): string[] {
  const texts = [...new Set([...wanted, ...SPARE])].slice(0, size - 1);
  let unknown = "Q";
  while ([...wanted, ...texts].includes(unknown)) unknown += "Q";
  return [...texts, unknown];
}

/**
 * The texts that `fight` is given: a Stone's, those that the models compare with, a number, those that
 * they only show, and last one that they never mention.
 */
export function opponentsFor(files: readonly { text: string }[]): string[] {
  const { compared, all } = textsIn(files);
  const wanted = [...new Set(["S", ...compared, A_NUMBER, ...all])];
  return filledTo(wanted.length < FEW ? FEW : MANY, wanted);
}

/**
 * The opponents that a species meets in scenarios. With no recording to keep to, it meets those of the
 * first animal, the texts that it compares with, and those that the animals show.
 */
export function opponentsOf(
  { recording }: Species,
  settings: Settings,
  compared: readonly string[] = [],
): readonly string[] {
  if (recording) return callingIn(recording.settings).opponents;
  const animals = standardAnimals(settings).map((animal) => animal.recording);
  const usual = animals.flatMap((one) => callingIn(one.settings).opponents.slice(0, -1));
  const shown = animals.flatMap(({ looks }) => looks.slice(1).map(([, text]) => text)).sort();
  return filledTo(MANY, [...usual.slice(0, FEW - 1), ...compared, ...usual, ...shown]);
}

/** The index of the opponent that a recording would best have answered for: any number is like any other. */
export function likeliestOpponent(text: string, opponents: readonly string[]): number {
  const like = [text, /^\d+$/.test(text) ? A_NUMBER : text].find((one) => opponents.includes(one));
  return like === undefined ? opponents.length - 1 : opponents.indexOf(like);
}
