import type { CompileError } from "../hosts/host";
import { counted, placeOf } from "../wording";

const MAX_ERRORS_SHOWN = 3;
const MAX_CODE_WIDTH = 100;

/** The line of code with a caret under it. Of a long line, the part around the caret. */
function codeLines({ at, code }: CompileError): string[] {
  if (code === undefined || code.text.trim() === "") return [];
  const { text, column } = code;
  const indent = text.length - text.trimStart().length;
  const offset = Math.max(indent, (column ?? 0) - 1);
  const fits = offset - indent < MAX_CODE_WIDTH;
  const start = fits ? indent : offset - MAX_CODE_WIDTH / 2;
  const shown = text.slice(start, start + MAX_CODE_WIDTH).replaceAll("\t", " ");
  const number = String(at.line);
  const caret = `  ${" ".repeat(number.length)} | ${" ".repeat(offset - start)}^`;
  return [`  ${number} | ${shown.trimEnd()}`, ...(column === undefined ? [] : [caret])];
}

/** The first few errors, each with its line of code and its hint. */
export function compileErrorLines(all: readonly CompileError[]): string[] {
  const keys = all.map(({ at, message }) => `${placeOf(at)} ${message}`);
  const errors = all.filter((_, index) => keys.indexOf(keys[index]) === index);
  const lines = errors.slice(0, MAX_ERRORS_SHOWN).flatMap((error, index) => {
    const parts = error.message.slice(0, 600).split("\n", 4);
    const message = parts.map((part) => part.trim().replace(/\s+/g, " ")).join("; ");
    const isNewHint = errors.findIndex(({ hint }) => hint === error.hint) === index;
    const hint = error.hint !== undefined && isNewHint ? [error.hint] : [];
    return [`${placeOf(error.at)}: ${message}`, ...codeLines(error), ...hint];
  });
  const more = errors.length - MAX_ERRORS_SHOWN;
  return more > 0 ? [...lines, `… and ${counted(more)} more.`] : lines;
}
