import type { SourceFile } from "../source/file";
import { isFunctionValue } from "../source/script-class";
import { childOf, fieldOf, partsOf, textOf, type SyntaxNode } from "../source/syntax-node";

export interface Field {
  readonly name: string;
  readonly nameNode: SyntaxNode;
  readonly declaration: SyntaxNode;
  /** Its keywords, with `readonly` as `final`, `#` as `private` and any annotation as `@`. */
  readonly modifiers: ReadonlySet<string>;
  readonly type: string;
  readonly value: SyntaxNode | undefined;
}

/** A class's fields, parameter properties included. A field that holds a function is a method. */
export function fieldsOf(classNode: SyntaxNode, { text, language }: SourceFile): Field[] {
  const members = partsOf(fieldOf(classNode, "body"));
  if (language === "java") {
    return members.flatMap((member) =>
      member.type === "field_declaration" ? javaVariables(member, text) : [],
    );
  }
  return members.flatMap((member) => {
    if (member.type.endsWith("field_definition")) return scriptField(member, text);
    if (textOf(fieldOf(member, "name"), text) !== "constructor") return [];
    return partsOf(fieldOf(member, "parameters"))
      .filter((p) => childOf(p, "accessibility_modifier") ?? childOf(p, "readonly"))
      .flatMap((parameter) => scriptField(parameter, text));
  });
}

/** The variables of a field declaration or a local one. */
export function javaVariables(declaration: SyntaxNode, text: string): Field[] {
  const modifiers = modifiersOf(declaration, text);
  const type = textOf(fieldOf(declaration, "type"), text);
  return declaration.children.flatMap((declarator) => {
    const nameNode = declarator.field === "declarator" ? fieldOf(declarator, "name") : undefined;
    if (!nameNode) return [];
    const value = fieldOf(declarator, "value");
    return { name: textOf(nameNode, text), nameNode, declaration, modifiers, type, value };
  });
}

function scriptField(declaration: SyntaxNode, text: string): Field[] {
  const nameNode = declaration.children.find(({ field }) =>
    /^(name|property|pattern)$/.test(field ?? ""),
  );
  const value = fieldOf(declaration, "value");
  if (!nameNode?.type.endsWith("identifier") || isFunctionValue(value)) return [];
  const name = textOf(nameNode, text);
  const modifiers = modifiersOf(declaration, text);
  if (name.startsWith("#")) modifiers.add("private");
  const type = textOf(partsOf(fieldOf(declaration, "type"))[0], text);
  return [{ name, nameNode, declaration, modifiers, type, value }];
}

export function modifiersOf(declaration: SyntaxNode, text: string): Set<string> {
  const modifiers = new Set<string>();
  for (const node of (childOf(declaration, "modifiers") ?? declaration).children) {
    if (node.type === "readonly") modifiers.add("final");
    else if (!node.named) modifiers.add(node.type);
    else if (node.type.endsWith("_modifier")) modifiers.add(textOf(node, text));
    else if (/annotation$|^decorator$/.test(node.type) && node.field !== "type") modifiers.add("@");
  }
  return modifiers;
}

export function isUpperCase(name: string): boolean {
  return /\p{Lu}/u.test(name) && !/\p{Ll}/u.test(name);
}

export function isConstant({ modifiers, name, value }: Field): boolean {
  if (!modifiers.has("final")) return false;
  return modifiers.has("static") || isUpperCase(name) || (value !== undefined && isFixed(value));
}

/** A literal, or another type's constant such as `Color.RED`. */
function isFixed({ type }: SyntaxNode): boolean {
  return /_literal$|^(number|string|true|false|field_access|member_expression)$/.test(type);
}

/** Its name and visibility are a superclass's or a subclass's choice. */
export function isInherited({ modifiers }: Field): boolean {
  return modifiers.has("override") || modifiers.has("declare") || modifiers.has("abstract");
}
