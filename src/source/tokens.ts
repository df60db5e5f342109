import type { Span } from "./edits";
import type { Language } from "./file";

export interface Token extends Span {
  readonly text: string;
  /** A name or a keyword. */
  readonly isWord: boolean;
}

const COMMENT = String.raw`//[^\n]*|/\*[^]*?\*/`;
const OPEN_COMMENT = String.raw`/\*[^]*`;
const WORD = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;
// A quote that is never closed ends with its line, so that the lines after it can still be read.
const QUOTED = String.raw`"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?`;
const TEXT_BLOCK = String.raw`"""(?:[^"\\]+|\\[^]|"(?!""))*(?:""")?`;
const TEMPLATE = String.raw`\x60(?:[^\x60\\]+|\\[^])*\x60?`;

function pattern(longString: string): RegExp {
  const other = String.raw`${OPEN_COMMENT}|${longString}|${QUOTED}|\d\w*|\S`;
  return new RegExp(`(${COMMENT})|(${WORD})|${other}`, "gu");
}

const JAVA = pattern(TEXT_BLOCK);
const SCRIPT = pattern(TEMPLATE);

/** Words, literals and single punctuation marks. Any text has tokens, however broken it is. */
function tokensOf(text: string, language: Language): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(language === "java" ? JAVA : SCRIPT)) {
    if (match[1] !== undefined) continue;
    const start = match.index;
    const isWord = match[2] !== undefined;
    tokens.push({ text: match[0], isWord, start, end: start + match[0].length });
  }
  return tokens;
}

/** Tokens that are safe to index past either end, with their brackets paired. */
export class TokenList {
  readonly all: readonly Token[];
  private readonly closers = new Map<number, number>();
  readonly bracesBalance: boolean;

  constructor(source: string, language: Language) {
    this.all = tokensOf(source, language);
    // Each kind pairs up alone, so that a missing parenthesis does not disturb the braces.
    const braces: number[] = [];
    const parentheses: number[] = [];
    let surplus = false;
    this.all.forEach(({ text }, index) => {
      if (text === "{") braces.push(index);
      else if (text === "(") parentheses.push(index);
      else if (text === "}" || text === ")") {
        const opener = (text === "}" ? braces : parentheses).pop();
        if (opener !== undefined) this.closers.set(opener, index);
        else if (text === "}") surplus = true;
      }
    });
    this.bracesBalance = !surplus && braces.length === 0;
  }

  text(index: number): string {
    return this.all[index]?.text ?? "";
  }

  isWord(index: number): boolean {
    return this.all[index]?.isWord ?? false;
  }

  /** The index of the `}` or `)` that closes the bracket at `index`. */
  closerOf(index: number): number | undefined {
    return this.closers.get(index);
  }

  /** The words of a dotted name such as `java.awt.Color` that begins at `index`. */
  dottedName(index: number): string[] {
    const words: string[] = [];
    for (let at = index; this.isWord(at); at += 2) {
      words.push(this.text(at));
      if (this.text(at + 1) !== ".") break;
    }
    return words;
  }

  span(first: number, last: number): Span {
    return { start: this.all[first].start, end: this.all[last].end };
  }
}
