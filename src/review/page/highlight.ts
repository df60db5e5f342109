import type { Language } from "../../source/file";
import { TokenList } from "../../source/tokens";

export interface Piece {
  readonly text: string;
  readonly kind?: "keyword" | "literal" | "code-comment";
}

const KEYWORDS = new Set(
  `abstract boolean break case catch char class const continue default do double else enum export
  extends final finally float for function if implements import instanceof int interface let long
  new override package private protected public readonly return static super switch this throw
  throws try typeof var void while`.split(/\s+/),
);
const LITERAL = /^(["'`\d]|(true|false|null|undefined)$)/;

/** The text by line, in pieces of one colour. What lies between tokens is space or a comment. */
export function highlighted(text: string, language?: Language): Piece[][] {
  const lines: Piece[][] = [[]];
  const add = (piece: string, kind?: Piece["kind"]): void =>
    piece.split("\n").forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part !== "")
        lines[lines.length - 1].push({ text: part, kind: part.trim() ? kind : undefined });
    });
  let at = 0;
  for (const token of language ? new TokenList(text, language).all : []) {
    add(text.slice(at, token.start), "code-comment");
    add(
      token.text,
      KEYWORDS.has(token.text) ? "keyword" : LITERAL.test(token.text) ? "literal" : undefined,
    );
    at = token.end;
  }
  add(text.slice(at), language && "code-comment");
  return lines;
}
