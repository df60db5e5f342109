import { fieldOf, partsOf, type SyntaxNode } from "../../source/syntax-node";
import { javaVariables } from "../fields";
import type { ParsedFile, Remark } from "../parsed-file";

const EQUALITY = /^[=!]==?$/;

function comparisons(parsed: ParsedFile): { at: SyntaxNode; sides: SyntaxNode[] }[] {
  return parsed
    .nodes("binary_expression")
    .filter(({ children }) => children.some(({ type }) => EQUALITY.test(type)))
    .map((at) => ({ at, sides: partsOf(at) }));
}

export function comparedWithBoolean(parsed: ParsedFile): Remark[] {
  return comparisons(parsed).flatMap(({ at, sides }) => {
    const literal = sides.find(({ type }) => type === "true" || type === "false");
    const operator = at.children.find(({ type }) => EQUALITY.test(type))?.type ?? "";
    if (literal === undefined) return [];
    const isSame = (literal.type === "true") === operator.startsWith("=");
    const better = isSame ? "Use the boolean by itself" : "Put ! in front of the boolean";
    return { at, message: `${better}, and leave out "${operator} ${literal.type}".` };
  });
}

export function comparedStrings(parsed: ParsedFile): Remark[] {
  if (!parsed.isJava) return [];
  const declarations = [
    ...parsed
      .nodes("field_declaration", "local_variable_declaration")
      .flatMap((node) => javaVariables(node, parsed.file.text)),
    ...parsed.nodes("formal_parameter", "method_declaration").map((node) => ({
      name: parsed.nameOf(node) + (node.type === "method_declaration" ? "()" : ""),
      type: parsed.text(fieldOf(node, "type")),
    })),
  ];
  const isString = (node: SyntaxNode): boolean => {
    const name = parsed
      .text(node)
      .replace(/^this\./, "")
      .replace(/\([^()]*\)$/, "()");
    const types = declarations.filter((one) => one.name === name).map(({ type }) => type);
    return (
      node.type === "string_literal" || (types.length > 0 && types.every((t) => t === "String"))
    );
  };
  const message = "Compare strings with equals(). == asks whether they are the same object.";
  return comparisons(parsed)
    .filter(
      ({ sides }) => sides.some(isString) && !sides.some(({ type }) => type === "null_literal"),
    )
    .map(({ at }) => ({ at, message }));
}
