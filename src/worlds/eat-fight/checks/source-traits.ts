import type { Program } from "../../../hosts/host";
import type { Catalogue } from "../../../source/catalogue";
import type { SourceFile } from "../../../source/file";
import { TokenList } from "../../../source/tokens";
import { textsIn } from "../model/opponents";
import { CALLBACKS } from "../engine/numbers";

/* What a class's source says is worth trying, and what it rules out. */

const CALLBACK_NAMES = new RegExp(`\\b(${[...CALLBACKS, "isAwake"].join("|")})\\s*[(=]`);

/** Whether this source could tell that a callback was made. */
export function mentionsCallbacks(text: string): boolean {
  return CALLBACK_NAMES.test(text);
}

/** A script can take a method from any file that it imports. Java takes them only from its superclasses. */
function sourcesOf({ declaration, ancestors, files }: Program, catalogue: Catalogue): SourceFile[] {
  if (ancestors === undefined) return catalogue.files.filter(({ path }) => files.includes(path));
  const above = catalogue.declarations.filter(({ name }) => ancestors.includes(name));
  return [declaration, ...above].map(({ file }) => file);
}

export function hasCallbacks(program: Program, catalogue: Catalogue): boolean {
  return sourcesOf(program, catalogue).some(({ text }) => mentionsCallbacks(text));
}

export function textsComparedWith(program: Program, catalogue: Catalogue): string[] {
  return [...new Set(textsIn(sourcesOf(program, catalogue)).compared)].sort();
}

/** Whether each mention of `fight` declares a parameter that is never named again. A script could use `arguments`. */
export function ignoresOpponent(program: Program, catalogue: Catalogue): boolean {
  return sourcesOf(program, catalogue).every(({ text, language }) => {
    // Java lets a name be spelled with escapes.
    if (language !== "java" || text.includes("\\u")) return false;
    const words = new TokenList(text, language).all.map((token) => token.text);
    return words.every((word, at) => {
      if (word !== "fight") return true;
      const [open, type, name, close] = words.slice(at + 1, at + 5);
      return (
        `${open}${type}${close}` === "(String)" && words.indexOf(name) === words.lastIndexOf(name)
      );
    });
  });
}
