import { distinctBy } from "../order";
import { childOf, fieldOf, type SyntaxNode } from "../source/syntax-node";
import { majority } from "./majority";
import type { Remark, ParsedFile } from "./parsed-file";

const WITH_OPERATOR = [
  "assignment_expression",
  "augmented_assignment_expression",
  "binary_expression",
  "variable_declarator",
  "public_field_definition",
  "field_definition",
];
/** Arithmetic is left out: `2*n + 1` is a fair way to show precedence. */
const SPACED_OPERATOR = /^([-+*/%]?=|[=!]==?|[<>]=?|&&|\|\|)$/;
const LISTS = ["argument_list", "arguments", "formal_parameters"];
const KEYWORD_STATEMENTS = {
  if: ["if_statement"],
  for: ["for_statement", "enhanced_for_statement", "for_in_statement"],
  while: ["while_statement"],
};
const METHODS = ["method_declaration", "constructor_declaration", "method_definition"];

export function spacing(parsed: ParsedFile): Remark[] {
  const remarks = [operators, commas, keywords, crowdedLines, crowdedMethods].flatMap((check) =>
    check(parsed),
  );
  return distinctBy(remarks, ({ at }) => parsed.firstLine(at));
}

function isSpaceAt(offset: number, parsed: ParsedFile): boolean {
  return /\s/.test(parsed.file.text[offset] ?? " ");
}

function operators(parsed: ParsedFile): Remark[] {
  return parsed.nodes(...WITH_OPERATOR).flatMap((node) => {
    const at = node.children.find(({ named, type }) => !named && SPACED_OPERATOR.test(type));
    if (!at || (isSpaceAt(at.start - 1, parsed) && isSpaceAt(at.end, parsed))) return [];
    return isInForHeader(node) ? [] : { at, message: `Put a space on each side of ${at.type}.` };
  });
}

/** Many textbooks write `for (int i=0; i<n; i++)`. */
function isInForHeader(node: SyntaxNode): boolean {
  for (let at = node; at.parent; at = at.parent) {
    if (at.parent.type === "for_statement") return at.field !== "body";
  }
  return false;
}

function commas(parsed: ParsedFile): Remark[] {
  return parsed
    .nodes(...LISTS)
    .flatMap((list) => list.children.slice(0, -2))
    .filter(({ type, end }) => type === "," && !isSpaceAt(end, parsed))
    .map((at) => ({ at, message: "Put a space after each comma." }));
}

/** `if (x)` and `if(x)` are both fine, as long as a file keeps to one. */
function keywords(parsed: ParsedFile): Remark[] {
  return Object.entries(KEYWORD_STATEMENTS).flatMap(([keyword, types]) => {
    const uses = parsed
      .nodes(...types)
      .flatMap((node) => (childOf(node, "await") ? [] : (childOf(node, keyword) ?? [])));
    const spaced = majority(uses.map(({ end }) => isSpaceAt(end, parsed)));
    const usual = spaced ? `${keyword} (` : `${keyword}(`;
    const message = `Elsewhere this file has "${usual}". Space every ${keyword} the same way.`;
    return uses
      .filter(({ end }) => isSpaceAt(end, parsed) !== spaced)
      .map((at) => ({ at, message }));
  });
}

/** Code without semicolons starts some lines with one, which the tree gives to the line before. */
function lastWordLine(statement: SyntaxNode, parsed: ParsedFile): number {
  const text = parsed.text(statement).replace(/;$/, "").trimEnd();
  return parsed.lines.lineAt(statement.start + text.length - 1);
}

function crowdedLines(parsed: ParsedFile): Remark[] {
  return parsed.nodes("block", "statement_block", "constructor_body").flatMap((block) => {
    if (parsed.firstLine(block) === parsed.lastLine(block)) return [];
    const statements = parsed.contentsOf(block).filter(({ type }) => type !== "empty_statement");
    return statements
      .slice(1)
      .filter((at, index) => parsed.firstLine(at) === lastWordLine(statements[index], parsed))
      .map((at) => ({ at, message: "Give each statement a line of its own." }));
  });
}

function crowdedMethods(parsed: ParsedFile): Remark[] {
  const isLongMethod = (node: SyntaxNode): boolean => {
    const body = fieldOf(node, "body");
    return body !== undefined && parsed.lastLine(body) > parsed.firstLine(body);
  };
  const judged = new Set(parsed.nodes(...METHODS));
  return parsed.nodes("class_body").flatMap(({ children }) =>
    children
      .filter((at, index) => {
        const before = children[index - 1];
        if (!judged.has(at) || !judged.has(before)) return false;
        const isTouching = parsed.firstLine(at) - parsed.lastLine(before) <= 1;
        return isTouching && isLongMethod(before) && isLongMethod(at);
      })
      .map((at) => ({ at, message: "Leave a blank line between methods." })),
  );
}
