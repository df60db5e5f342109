import { UsageError } from "../../usage-error";
import type { Declaration } from "../../source/declaration";
import { syntaxOf } from "../../source/syntax";
import { childOf, fieldOf, partsOf, type SyntaxNode, textOf, walk } from "../../source/syntax-node";
import { listOf } from "../../wording";
import { type Enums, type Parameter, parameterTypes } from "../api/signature";

const TYPES: Readonly<Record<string, string>> = {
  number: "int",
  Integer: "int",
  string: "String",
  Boolean: "boolean",
};

/** A script may leave the type out, and give a default value. */
function typeOfValue(value: string): string {
  if (/^-?\d/.test(value)) return "int";
  return /^(true|false)$/.test(value)
    ? "boolean"
    : /^["'`]/.test(value)
      ? "String"
      : value.replace(/^new |[.(].*/g, "");
}

function parameterOf(node: SyntaxNode, text: string): Parameter {
  const name = fieldOf(node, "name") ?? fieldOf(node, "pattern") ?? fieldOf(node, "left") ?? node;
  const written = textOf(fieldOf(node, "type"), text).replace(/.*[:.\s]/s, "");
  const value = textOf(fieldOf(node, "value") ?? fieldOf(node, "right"), text);
  return { name: textOf(name, text), type: TYPES[written] ?? (written || typeOfValue(value)) };
}

export async function constructorsOf({ name, file }: Declaration): Promise<Parameter[][]> {
  const { root } = await syntaxOf(file);
  const found: Parameter[][] = [];
  if (root === undefined) return found;
  walk(root, (node) => {
    const owner = textOf(fieldOf(node.parent?.parent, "name"), file.text);
    const isConstructor =
      node.type === "constructor_declaration"
        ? !childOf(childOf(node, "modifiers") ?? node, "private")
        : node.type === "method_definition" &&
          textOf(fieldOf(node, "name"), file.text) === "constructor";
    if (isConstructor && (owner || name) === name)
      found.push(partsOf(fieldOf(node, "parameters")).map((one) => parameterOf(one, file.text)));
  });
  return found;
}

/**
 * The parameters of the model's constructor. Of several, it is the one with `count` parameters, or else
 * the one with the most. `lineage` is the class and its superclasses. A type that is not written is "".
 */
export async function parametersOf(
  lineage: readonly Declaration[],
  enums: Enums,
  count?: number,
): Promise<Parameter[]> {
  let constructors: Parameter[][] = [];
  // Only a script inherits its constructor.
  for (const owner of lineage[0].file.language === "java" ? lineage.slice(0, 1) : lineage) {
    if (constructors.length === 0) constructors = await constructorsOf(owner);
  }
  const [chosen = []] = constructors.sort(
    (a, b) => Number(b.length === count) - Number(a.length === count) || b.length - a.length,
  );
  const known = parameterTypes(enums);
  const odd = chosen.find(({ type }) => type !== "" && !known.includes(type));
  if (odd === undefined) return chosen;
  throw new UsageError(
    `Its constructor takes ${odd.name}, of type ${odd.type}. The types that work are ${listOf(known)}.`,
  );
}
