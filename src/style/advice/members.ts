import { childOf, fieldOf, isComment, type SyntaxNode } from "../../source/syntax-node";
import { describingComments } from "../comments";
import type { ParsedFile, Remark } from "../parsed-file";

/** Methods that the course or the language calls, whose purpose the handout gives. */
const INHERITED =
  /^(constructor|getMove|getColor|eat|fight|run|toString|equals|hashCode|compareTo)$/;
/** A word in small letters, or in a script that has no capitals. */
const ORDINARY_WORD = /(?<![\p{L}@.])\p{Ll}{3,}(?![\p{L}\d@]|\.\p{L})|\p{Lo}/gu;
const LABEL = /^(and|assignment|author|date|homework|lab|name|period|section|student|written)$/;
const MAX_WORDS_IN_A_NAME = 8;

/** The methods that a class adds for its own use: it calls them, and they override nothing. */
function helpersOf(parsed: ParsedFile): { owner: SyntaxNode; method: SyntaxNode }[] {
  return parsed.classes.flatMap(({ node: owner }) =>
    parsed
      .contentsOf(fieldOf(owner, "body"))
      .filter((method) => {
        const name = parsed.nameOf(method);
        const head = parsed.file.text.slice(method.start, fieldOf(method, "name")?.start);
        const isOwn = !INHERITED.test(name) && !/\b(override|abstract)\b/i.test(head);
        const rest = parsed.text(owner).replace(parsed.text(method), "");
        return /^method_de/.test(method.type) && isOwn && rest.includes(`${name}(`);
      })
      .map((method) => ({ owner, method })),
  );
}

export function publicHelpers(parsed: ParsedFile): Remark[] {
  if (parsed.file.language === "javascript") return [];
  return helpersOf(parsed).flatMap(({ owner, method }) => {
    const name = parsed.nameOf(method);
    const modifiers = childOf(method, parsed.isJava ? "modifiers" : "accessibility_modifier");
    const isHidden = /\b(private|protected)\b/.test(parsed.text(modifiers)) || name.startsWith("#");
    if (isHidden || parsed.mentions.outside(name, parsed.file, owner)) return [];
    return { at: method, message: `Only its own class calls ${name}(), so make it private.` };
  });
}

export function uncommentedHelpers(parsed: ParsedFile): Remark[] {
  return helpersOf(parsed).flatMap(({ method }) => {
    const siblings = method.parent?.children ?? [];
    const before = siblings
      .slice(0, siblings.indexOf(method))
      .findLast(({ type }) => type !== "decorator");
    const first = fieldOf(method, "body")?.children.at(1);
    if ([before, first].some((node) => node && isComment(node))) return [];
    const message = `Put a comment above ${parsed.nameOf(method)}() that says what it does.`;
    return { at: method, message };
  });
}

/** `style/comments` accepts any word, because it cannot be sure that a comment is only a name. */
export function headersWithOnlyNames(parsed: ParsedFile): Remark[] {
  return parsed.classes.flatMap((owner) => {
    const comments = describingComments(owner, parsed);
    const lines = comments.flatMap((comment) => parsed.text(comment).split("\n"));
    const describes = (line: string): boolean =>
      line.trim().split(/\s+/).length > MAX_WORDS_IN_A_NAME ||
      (line.match(ORDINARY_WORD) ?? []).some((word) => !LABEL.test(word));
    if (comments.length === 0 || lines.some(describes)) return [];
    return { at: comments[0], message: `Also say in this comment how ${owner.name} behaves.` };
  });
}
