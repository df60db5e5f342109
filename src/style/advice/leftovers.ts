import { childOf, fieldOf, partsOf, type SyntaxNode, walk } from "../../source/syntax-node";
import type { ParsedFile, Remark } from "../parsed-file";

const MAX_CODE_LENGTH = 200;
const PRINT = /^(System\.(out|err)\.print(ln|f)?|console\.(log|debug|info))\s*\(/;
const MENTION = /^(identifier|type_identifier|shorthand_property_identifier)$/;
/** A statement or the header of a block. Prose seldom has both such a start and such an end. */
const CODE =
  /^((if|for|while|switch) ?\(.*[{};)]|(} )?else( if ?\(.*)? ?{|return( \S+| .*[.(=?+].*)?;|[\w.]+\(.*\);|[\w.[\]]+(\+\+|--);|([\w<>[\]]+ ){0,4}[\w.[\]]+ ?[-+*/%]?= ?[^=].*;|(public|private) .*\) ?{|import [\w.*]+;)$/;

function isUnused(name: SyntaxNode, scope: SyntaxNode, parsed: ParsedFile): boolean {
  const text = parsed.text(name);
  let isUsed = text.startsWith("_");
  walk(scope, (node) => {
    const isAssigned = node.field === "left" && childOf(node.parent, "=") !== undefined;
    isUsed ||=
      node !== name && !isAssigned && MENTION.test(node.type) && parsed.text(node) === text;
    return !isUsed;
  });
  return !isUsed;
}

export function unusedLocals(parsed: ParsedFile): Remark[] {
  return parsed.nodes("variable_declarator").flatMap((node) => {
    const [at, scope] = [fieldOf(node, "name"), node.parent?.parent];
    const isLocal = /^(block|statement_block|constructor_body)$/.test(scope?.type ?? "");
    if (!scope || !isLocal || at?.type !== "identifier" || childOf(node.parent, "var")) return [];
    const message = `The variable ${parsed.text(at)} is never used. Remove it.`;
    return isUnused(at, scope, parsed) ? { at, message } : [];
  });
}

export function unusedImports(parsed: ParsedFile): Remark[] {
  const names = [
    ...parsed
      .nodes("import_declaration")
      .map((node) => (childOf(node, "asterisk") ? undefined : fieldOf(partsOf(node)[0], "name"))),
    ...parsed
      .nodes("import_specifier")
      .map((node) => fieldOf(node, "alias") ?? fieldOf(node, "name")),
    ...parsed.nodes("import_clause", "namespace_import").map((node) => childOf(node, "identifier")),
  ];
  return names.flatMap((at) =>
    at && isUnused(at, parsed.root, parsed)
      ? { at, message: `${parsed.text(at)} is imported but never used. Remove the import.` }
      : [],
  );
}

export function commentedOutCode(parsed: ParsedFile): Remark[] {
  const holdsCode = (comment: string): boolean =>
    !comment.startsWith("/**") &&
    comment
      .replace(/\*\/$/, "")
      .split("\n")
      .some(
        (line) =>
          line.length < MAX_CODE_LENGTH && CODE.test(line.replace(/^[\s/*]+/, "").trimEnd()),
      );
  const comments = parsed
    .nodes("comment", "line_comment", "block_comment")
    .filter((node) => holdsCode(parsed.text(node)));
  return comments
    .filter(
      (at, index) => index === 0 || parsed.firstLine(at) > parsed.lastLine(comments[index - 1]) + 1,
    )
    .map((at) => ({ at, message: "This comment holds old code. Delete it." }));
}

export function debugPrints(parsed: ParsedFile): Remark[] {
  return parsed
    .nodes("expression_statement")
    .filter((at) => PRINT.test(parsed.text(at)) && at.parent?.parent?.type !== "catch_clause")
    .map((at) => ({
      at,
      message: "If this print was for debugging, remove it before you hand in.",
    }));
}
