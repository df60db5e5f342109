import type { Edit, Span } from "./edits";
import type { ImportedName, MovedNames } from "./java-imports";
import { membersOf } from "./java-members";
import { bodyAfter, isTypeKeyword, type JavaOutline } from "./java-outline";
import type { TokenList } from "./tokens";

const LEADS_EXPRESSION =
  /^(return|case|new|else|do|yield|throw|throws|assert|instanceof|extends|implements|default|when)$/;

/**
 * The edits that move a file to the default package. Java cannot import from there, so each name
 * that an import brought in is written out in full where it is used.
 */
export function moveToDefaultPackage(
  outline: JavaOutline,
  moved: MovedNames,
  blanked: readonly Span[],
): Edit[] {
  const edits: Edit[] = [...outline.packages];
  const imported = new Map<string, ImportedName>();
  // A single import hides the same name from a wildcard, so the single ones come last.
  for (const directive of outline.imports.toSorted((a, b) => +b.isWildcard - +a.isWildcard)) {
    const names = moved.importedBy(directive);
    if (names) edits.push(directive);
    else if (!directive.isWildcard) imported.delete(directive.path.at(-1) ?? "");
    for (const name of names ?? []) {
      if (directive.isWildcard && name.kind === "type" && moved.isType(name.name)) continue;
      imported.set(name.kind === "method" ? `${name.name}(` : name.name, name);
    }
  }

  const { tokens } = outline;
  const gone = new Set(blanked);
  const kept = outline.types.filter((type) => !gone.has(type.spans[0]));
  for (const { first, close } of kept) {
    let declared: Set<string> | undefined;
    const isDeclared = (key: string): boolean =>
      (declared ??= declaredNames(tokens, first, close)).has(key);
    let inCaseLabel = false;
    for (let at = first; at <= close; at++) {
      const { text, start, isWord } = tokens.all[at];
      if (text === "case" || text === ":" || text === ">") inCaseLabel = text === "case";
      if (!isWord || isMemberAccess(tokens, at)) continue;
      const length = tokens.text(at + 1) === "." ? moved.packageLength(tokens.dottedName(at)) : 0;
      const key = keyAt(tokens, at);
      const name = imported.get(key);
      if (length > 0 && !isDeclared(text)) edits.push(tokens.span(at, at + length * 2 - 1));
      // Before Java 21, an enum's constant must stand alone after `case`.
      else if (name && !isDeclared(key) && !(inCaseLabel && name.kind === "constant")) {
        edits.push({ start, end: start, insert: `${name.holder}.` });
      }
    }
  }
  return edits;
}

function isMemberAccess(tokens: TokenList, at: number): boolean {
  const before = tokens.text(at - 1);
  return before === "." || (before === ":" && tokens.text(at - 2) === ":");
}

/** Methods have names of their own: a variable `left` does not hide `left()`. */
function keyAt(tokens: TokenList, at: number): string {
  const isCall = tokens.text(at + 1) === "(" && tokens.text(at - 1) !== "new";
  return isCall ? `${tokens.text(at)}(` : tokens.text(at);
}

/** Everything that a type declares, at any depth. These names hide imported ones. */
function declaredNames(tokens: TokenList, first: number, last: number): Set<string> {
  const names = new Set<string>();
  for (let at = first; at <= last; at++) {
    if (isTypeKeyword(tokens, at)) {
      const open = bodyAfter(tokens, at);
      const name = tokens.text(at + 1);
      const type = { name, first: at, keyword: at, open, close: tokens.closerOf(open) ?? open };
      names.add(name);
      for (const member of membersOf(tokens, type)) names.add(keyAt(tokens, member.nameAt));
    } else if (tokens.isWord(at) && followsType(tokens, at)) names.add(keyAt(tokens, at));
  }
  return names;
}

function followsType(tokens: TokenList, at: number): boolean {
  const before = tokens.text(at - 1);
  const after = tokens.text(at + 1);
  // `List<Action> turns =` declares, and `count > LIMIT)` does not.
  if (before === ">") return after === "=" && tokens.text(at + 2) !== "=";
  const isType = before === "]" || (tokens.isWord(at - 1) && !LEADS_EXPRESSION.test(before));
  return isType && /^[=;,:()]$/.test(after);
}
