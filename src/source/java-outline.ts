import type { Span } from "./edits";
import type { SourceFile } from "./file";
import { Lines } from "./lines";
import { TokenList } from "./tokens";

/** A `package` or `import` statement. */
export interface Directive extends Span {
  readonly path: readonly string[];
  readonly isStatic: boolean;
  /** Ends in `.*`, which `path` leaves out. */
  readonly isWildcard: boolean;
}

/** Positions are token indices. */
export interface JavaType {
  readonly name: string;
  /** Its first modifier or annotation. */
  readonly first: number;
  /** Its `class`, `interface`, `enum` or `record`. */
  readonly keyword: number;
  readonly open: number;
  readonly close: number;
}

export interface TopLevelType extends JavaType {
  /** Its own text, and any stray code between it and the next type. */
  readonly spans: Span[];
}

/**
 * The top level of a Java file. It is read from tokens, because a parser's recovery from an error
 * in one class can swallow the next, and braces alone say where each one ends.
 */
export interface JavaOutline {
  readonly tokens: TokenList;
  readonly lines: Lines;
  readonly packages: readonly Directive[];
  readonly imports: readonly Directive[];
  readonly types: readonly TopLevelType[];
  /** Code outside every type, which is a syntax error. */
  readonly strays: readonly Span[];
}

const outlines = new WeakMap<SourceFile, JavaOutline>();

export function outlineOf(file: SourceFile): JavaOutline {
  const outline = outlines.get(file) ?? readOutline(file.text);
  outlines.set(file, outline);
  return outline;
}

export function readOutline(text: string): JavaOutline {
  const tokens = new TokenList(text, "java");
  const lines = new Lines(text);
  const packages: Directive[] = [];
  const imports: Directive[] = [];
  const types: TopLevelType[] = [];
  const strays: Span[] = [];
  const count = tokens.all.length;
  let first = 0;
  const endStray = (last: number): void => {
    if (last < first || (last === first && tokens.text(last) === ";")) return;
    strays.push(tokens.span(first, last));
    types.at(-1)?.spans.push(tokens.span(first, last));
  };

  for (let at = 0; at < count; at++) {
    const word = tokens.text(at);
    const directive = word === "package" || word === "import" ? directiveAt(tokens, at) : undefined;
    if (directive) {
      endStray(at - 1);
      (word === "package" ? packages : imports).push(directive);
      while (tokens.text(at) !== ";") at++;
    } else if (isTypeKeyword(tokens, at)) {
      const open = bodyAfter(tokens, at);
      const close = tokens.closerOf(open) ?? endOfUnclosed(tokens, lines, at, open);
      const spans = [tokens.span(first, close)];
      types.push({ name: tokens.text(at + 1), first, keyword: at, open, close, spans });
      at = close;
    } else if (word === "{") {
      at = tokens.closerOf(at) ?? at;
      endStray(at);
    } else if (word === ";" || word === "}") {
      endStray(at);
    } else {
      if (word === "@") at = endOfAnnotation(tokens, at);
      continue;
    }
    first = at + 1;
  }
  endStray(count - 1);
  return { tokens, lines, packages, imports, types, strays };
}

function directiveAt(tokens: TokenList, at: number): Directive | undefined {
  if (tokens.text(at - 1) === ".") return undefined;
  const isStatic = tokens.text(at + 1) === "static";
  const name = at + (isStatic ? 2 : 1);
  const path = tokens.dottedName(name);
  const after = name + path.length * 2 - 1;
  const isWildcard = tokens.text(after) === "." && tokens.text(after + 1) === "*";
  const last = isWildcard ? after + 2 : after;
  if (path.length === 0 || tokens.text(last) !== ";") return undefined;
  return { ...tokens.span(at, last), path, isStatic, isWildcard };
}

/** The last token of the annotation whose `@` is at `at`. Its arguments may hold braces. */
export function endOfAnnotation(tokens: TokenList, at: number): number {
  if (!tokens.isWord(at + 1) || tokens.text(at + 1) === "interface") return at;
  const last = at + tokens.dottedName(at + 1).length * 2 - 1;
  return tokens.text(last + 1) === "(" ? (tokens.closerOf(last + 1) ?? last) : last;
}

export function isTypeKeyword(tokens: TokenList, at: number): boolean {
  const word = tokens.text(at);
  if (word === "record") return tokens.isWord(at + 1) && /^[(<]$/.test(tokens.text(at + 2));
  if (word !== "class" && word !== "interface" && word !== "enum") return false;
  const isNamed = tokens.isWord(at + 1) && !/^(extends|implements)$/.test(tokens.text(at + 1));
  return isNamed && tokens.text(at - 1) !== ".";
}

/** The `{` of the type whose keyword is at `keyword`, or the last token of a header without one. */
export function bodyAfter(tokens: TokenList, keyword: number): number {
  let at = keyword + 1;
  while (tokens.text(at) !== "{" && at + 1 < tokens.all.length && !isTypeKeyword(tokens, at + 1)) {
    at++;
  }
  return at;
}

/** With a brace missing, only indentation tells the next top-level type from a nested one. */
function endOfUnclosed(tokens: TokenList, lines: Lines, keyword: number, open: number): number {
  const depthAt = (at: number): number => lines.indentAt(tokens.all[at].start).length;
  const depth = depthAt(keyword);
  let last = open;
  for (let at = open + 1; at < tokens.all.length; at++) {
    if (isTypeKeyword(tokens, at) && depthAt(at) <= depth) return last;
    if (tokens.text(at) === ";" || tokens.text(at) === "}") last = at;
  }
  return tokens.all.length - 1;
}

/** What to blank so that only the types called `name` remain, or nothing if that is unsafe. */
export function otherTypesIn(outline: JavaOutline, name: string): Span[] | undefined {
  if (!outline.tokens.bracesBalance) return undefined;
  if (!outline.types.some((type) => type.name === name)) return undefined;
  return outline.types.filter((type) => type.name !== name).flatMap((type) => type.spans);
}
