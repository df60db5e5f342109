import { childOf, fieldOf, isComment, partsOf, walk, type SyntaxNode } from "../source/syntax-node";
import type { Remark, ParsedFile, TopLevelClass } from "./parsed-file";

/** Lines that an editor or a tool wrote, and reminders. */
const BOILERPLATE =
  /^(@(author|version|since|date|ts-)|TODO\b|FIXME\b|eslint-|prettier-|To change this|Click nbfs|and open the template|Write a description of class \S+ here\.?$|Created by \S+ on [\d/.-]+$)/;
const CODE = /^(import|package)\s.*;$|^[\w.]+\(.*\);$|^(public|private|export)\s.*[;{]$/;
const FILLER = /^(a|an|the|this|is|my|for|of|class|comments?|here|goes|java|ts|js|extends)$/;

export function comments(parsed: ParsedFile): Remark[] {
  return parsed.classes.flatMap((owner) => {
    if (describingComments(owner, parsed).length > 0) return [];
    const name = owner.name || "this class";
    return {
      at: childOf(owner.node, "class") ?? owner.node,
      message:
        headerComments(owner, parsed).length === 0
          ? `Put a comment above ${name} that says how it behaves.`
          : `The comment at the start of ${name} does not describe it. Say how it behaves.`,
    };
  });
}

/** The opening comments that have a word of the student's own. */
export function describingComments(owner: TopLevelClass, parsed: ParsedFile): SyntaxNode[] {
  return headerComments(owner, parsed).filter((comment) =>
    saysSomething(parsed.text(comment), owner, parsed),
  );
}

/** Every comment between the class before this one, or the file's top, and its first member. */
function headerComments(owner: TopLevelClass, parsed: ParsedFile): SyntaxNode[] {
  const index = parsed.classes.indexOf(owner);
  const from = index === 0 ? 0 : parsed.classes[index - 1].statement.end;
  const body = fieldOf(owner.node, "body");
  const member = partsOf(body).at(0);
  const to = member?.start ?? owner.node.end;
  const found: SyntaxNode[] = [];
  walk(parsed.root, (node) => {
    if (node.end <= from || node.start >= to) return false;
    if (isComment(node)) found.push(node);
    return true;
  });
  return found.filter((comment) => !isAboutMember(comment, member, owner, parsed));
}

/**
 * A comment that touches the first member may still be the class's. It is taken for the member's
 * only if it does not name the class, and has a method's tags or a member's name that is no
 * ordinary word, such as `getMove`.
 */
function isAboutMember(
  comment: SyntaxNode,
  member: SyntaxNode | undefined,
  owner: TopLevelClass,
  parsed: ParsedFile,
): boolean {
  if (!member || comment.parent !== member.parent) return false;
  const touches = parsed.firstLine(member) - parsed.lastLine(comment) <= 1;
  if (!touches || parsed.firstLine(comment) === parsed.firstLine(member.parent ?? member))
    return false;
  const text = parsed.text(comment);
  if (text.toLowerCase().includes(owner.name.toLowerCase())) return false;
  const name = parsed.nameOf(fieldOf(member, "declarator") ?? member);
  return /@(param|returns?)\b/.test(text) || (/\p{Lu}/u.test(name) && text.includes(name));
}

function saysSomething(comment: string, owner: TopLevelClass, parsed: ParsedFile): boolean {
  const parent = childOf(owner.node, "superclass") ?? childOf(owner.node, "class_heritage");
  const obvious = wordsOf(`${owner.name} ${parsed.text(parent)}`);
  return comment
    .replace(/\*\/$/, "")
    .split("\n")
    .map((line) => line.replace(/^[\s/*]+/, "").trimEnd())
    .filter((line) => !BOILERPLATE.test(line) && !CODE.test(line))
    .flatMap(wordsOf)
    .some((word) => !FILLER.test(word) && !obvious.includes(word));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}
