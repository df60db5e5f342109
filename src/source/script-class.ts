import type { Declaration, Method, Parameter } from "./declaration";
import type { SourceFile } from "./file";
import type { Lines } from "./lines";
import { childOf, fieldOf, partsOf, textOf, walk, type SyntaxNode } from "./syntax-node";

export function isScriptClass(node: SyntaxNode): boolean {
  return node.named && /^(class|(abstract_)?class_declaration)$/.test(node.type);
}

export function isFunctionValue(node: SyntaxNode | undefined): boolean {
  return node?.type === "arrow_function" || node?.type === "function_expression";
}

/** The expression after `extends`. */
function heritageOf(node: SyntaxNode): SyntaxNode | undefined {
  const [first] = partsOf(childOf(node, "class_heritage"));
  if (first?.type === "implements_clause") return undefined;
  return first?.type === "extends_clause" ? fieldOf(first, "value") : first;
}

export function readScriptClass(
  node: SyntaxNode,
  file: SourceFile,
  lines: Lines,
): Omit<Declaration, "name"> {
  const members = partsOf(fieldOf(node, "body")).flatMap(
    (member) => methodOf(member, file.text, lines) ?? [],
  );
  const heritage = heritageOf(node);
  const parent = heritage?.type === "member_expression" ? fieldOf(heritage, "property") : heritage;
  const isNamed = parent?.type.endsWith("identifier") ?? false;
  return {
    file,
    line: lines.lineAt((childOf(node, "class") ?? node).start),
    superclass: isNamed ? textOf(parent, file.text) : undefined,
    isAbstract: /^(abstract_class|interface)_declaration$/.test(node.type),
    constructors: members.filter((member) => member.name === "constructor"),
    methods: members.filter((member) => member.name !== "constructor"),
    ...(parent && !isNamed ? { opaque: true } : {}),
  };
}

function methodOf(member: SyntaxNode, text: string, lines: Lines): Method | undefined {
  const value = fieldOf(member, "value");
  const isMethod = /^(method_definition|abstract_method_signature)$/.test(member.type);
  const isAccessor = childOf(member, "get") ?? childOf(member, "set");
  const callable = isMethod && !isAccessor ? member : isFunctionValue(value) ? value : undefined;
  const nameNode = fieldOf(member, "name") ?? fieldOf(member, "property");
  if (!callable || !nameNode) return undefined;
  const name = textOf(nameNode, text).replace(/^["']|["']$/g, "");
  const parameters = parametersOf(callable, text);
  if (name === "constructor" && parameters.length === 0 && usesArguments(callable, text)) {
    parameters.push({ optional: true });
  }
  const access = textOf(childOf(member, "accessibility_modifier"), text) || "public";
  return {
    name,
    line: lines.lineAt(nameNode.start),
    parameters,
    isStatic: childOf(member, "static") !== undefined,
    isPublic: access === "public" && !name.startsWith("#"),
  };
}

function parametersOf(callable: SyntaxNode, text: string): Parameter[] {
  if (fieldOf(callable, "parameter")) return [{ optional: false }];
  return partsOf(fieldOf(callable, "parameters"))
    .filter((parameter) => fieldOf(parameter, "pattern")?.type !== "this")
    .map((parameter) => {
      const [type] = partsOf(fieldOf(parameter, "type"));
      const optional =
        /^(optional_parameter|assignment_pattern|rest_pattern)$/.test(parameter.type) ||
        (fieldOf(parameter, "value") ?? childOf(parameter, "rest_pattern")) !== undefined;
      return type ? { type: textOf(type, text), optional } : { optional };
    });
}

function usesArguments(callable: SyntaxNode, text: string): boolean {
  let found = false;
  walk(callable, (node) => {
    found ||= node.type === "identifier" && textOf(node, text) === "arguments";
    return node === callable || !/^(function_|method_definition)/.test(node.type);
  });
  return found;
}
