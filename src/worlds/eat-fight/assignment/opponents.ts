import type { SourceFile } from "../../../source/file";
import { EMPTY, FOOD } from "../engine/numbers";
import { USUAL_OPPONENTS } from "../model/recordings";

/** A comment, or else a short literal with what stands before and after it. */
const LITERAL =
  /\/\/.*|\/\*[^]*?\*\/|(from\s*|require\(|(?:==|!=|case|(?:equals\w*|contains|includes|With)\()\s*)?(["'])((?:(?!\2)[^\\\n]|\\.)*)\2(\s*(?:==|!=|\.equals|\.contains|\.includes))?/g;
const LONGEST = 16;
const [FEW, MANY] = [8, 16];

/**
 * The texts that `fight` is given: a Stone's, those that the models compare with, a number, those that
 * they only show, and last one that they never mention.
 */
export function opponentsFor(files: readonly SourceFile[]): string[] {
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
  const wanted = [...new Set(["S", ...compared, "4", ...all])];
  const size = wanted.length < FEW ? FEW : MANY;
  const spare = [...USUAL_OPPONENTS, ..."12356789"];
  const texts = [...new Set([...wanted, ...spare])].slice(0, size - 1);
  let unknown = "Q";
  while ([...all, ...texts].includes(unknown)) unknown += "Q";
  return [...texts, unknown];
}
