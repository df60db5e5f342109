import { bodyAfter, endOfAnnotation, isTypeKeyword, type JavaType } from "./java-outline";
import type { TokenList } from "./tokens";

/** Positions are token indices. */
export interface JavaMember {
  readonly kind: "method" | "field" | "constant" | "type";
  readonly name: string;
  readonly nameAt: number;
  readonly first: number;
  readonly last: number;
  /** The words before its name: modifiers and type. */
  readonly prefix: readonly string[];
  readonly type?: JavaType;
}

/** What a type's body declares. Constructors are methods here, and `constant` is an enum's. */
export function membersOf(tokens: TokenList, type: JavaType): JavaMember[] {
  const members: JavaMember[] = [];
  let at = type.open + 1;
  if (tokens.text(type.keyword) === "enum") at = readConstants(tokens, at, type.close, members);
  while (at < type.close) at = readMember(tokens, at, type.close, members) + 1;
  return members;
}

function readConstants(tokens: TokenList, from: number, end: number, into: JavaMember[]): number {
  let at = from;
  for (; at < end && tokens.text(at) !== ";"; at++) {
    if (tokens.text(at) === "@") at = endOfAnnotation(tokens, at);
    else if (!tokens.isWord(at)) at = tokens.closerOf(at) ?? at;
    else {
      const name = tokens.text(at);
      into.push({ kind: "constant", name, nameAt: at, first: at, last: at, prefix: ["static"] });
    }
  }
  return at;
}

/** Returns the member's last token. */
function readMember(tokens: TokenList, first: number, end: number, into: JavaMember[]): number {
  const prefix: string[] = [];
  for (let at = first; at < end; at++) {
    const text = tokens.text(at);
    const next = tokens.text(at + 1);
    if (text === "@") at = endOfAnnotation(tokens, at);
    else if (text === ";" || text === "{") return tokens.closerOf(at) ?? at;
    else if (isTypeKeyword(tokens, at)) {
      const open = bodyAfter(tokens, at);
      const last = tokens.closerOf(open) ?? end;
      const type = { name: next, first, keyword: at, open, close: last };
      into.push({ kind: "type", name: next, nameAt: at + 1, first, last, prefix, type });
      return last;
    } else if (tokens.isWord(at) && next === "(") {
      const last = endOfMethod(tokens, at, end);
      into.push({ kind: "method", name: text, nameAt: at, first, last, prefix });
      return last;
    } else if (next === "=" || next === ";") {
      const last = endOfField(tokens, at, end);
      for (const nameAt of fieldNames(tokens, first, last)) {
        into.push({ kind: "field", name: tokens.text(nameAt), nameAt, first, last, prefix });
      }
      return last;
    } else if (tokens.isWord(at)) prefix.push(text);
  }
  return end;
}

function endOfMethod(tokens: TokenList, name: number, end: number): number {
  let at = name;
  while (at < end && tokens.text(at) !== "{" && tokens.text(at) !== ";") at++;
  return tokens.closerOf(at) ?? at;
}

function endOfField(tokens: TokenList, from: number, end: number): number {
  let at = from;
  while (at < end && tokens.text(at) !== ";") {
    at = (tokens.text(at) === "{" ? (tokens.closerOf(at) ?? at) : at) + 1;
  }
  return at;
}

function fieldNames(tokens: TokenList, first: number, last: number): number[] {
  const names: number[] = [];
  let inValue = false;
  let typeDepth = 0;
  for (let at = first; at < last; at = (tokens.closerOf(at) ?? at) + 1) {
    const text = tokens.text(at);
    const next = tokens.text(at + 1);
    if (text === "=") inValue = true;
    else if (text === ",") inValue = false;
    else if (names.length === 0 && text === "<") typeDepth++;
    else if (names.length === 0 && text === ">") typeDepth--;
    else if (tokens.isWord(at) && !inValue && typeDepth === 0) {
      const isArray = next === "[" && /^[=,;]$/.test(tokens.text(at + 3));
      if (isArray || /^[=,;]$/.test(next)) names.push(at);
    }
  }
  return names;
}
