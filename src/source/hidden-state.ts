import type { SourceFile } from "./file";
import { syntaxOf } from "./syntax";
import { childOf, fieldOf, type SyntaxNode, textOf, walk } from "./syntax-node";

/** By file: the names at its top level, and those of them that are variables. */
export type Bindings = Record<string, { readonly names: string[]; readonly variables: string[] }>;

/** Where scripts keep their state. When in doubt, the state counts as hidden. */
export type ScriptState =
  /** All of it can be reached from instances and from these top-level names, by file. */
  | { readonly bindings: Bindings }
  /** Some may lie where no other code can read it. This says where, as in "it has …". */
  | { readonly hidden: string };

const FUNCTION =
  /^(function(_declaration|_expression)?|generator_function(_declaration)?|arrow_function|method_definition|class_static_block)$/;
const FIELD = /^(public_)?field_definition$/;
const DECLARATION = /^((abstract_)?class|(generator_)?function|enum)_declaration$/;
const VARIABLES = /^(lexical|variable)_declaration$/;
const BOUND_NAME = /^(identifier|shorthand_property_identifier_pattern)$/;
/** These call a function at once, and do not keep it. */
const CALLS_BACK =
  /^(map|flatMap|filter|find(Last)?(Index)?|some|every|forEach|reduce|sort|toSorted|from)$/;
const HIDES =
  /^(global|globalThis|env|eval|Function|Reflect|Proxy|Symbol|Weak(Map|Set|Ref)|Promise|bind|prototype|__proto__|[gs]etPrototypeOf|definePropert(y|ies)|__define[GS]etter__)$/;
const HIDING_SYNTAX = /^(with_statement|decorator|(internal_)?module)$/;

const MODULE_VARIABLES = "variables outside its class";
const CAPTURED = "functions that can capture variables";
const OTHER = "state that cannot be read";

function ancestorOf(node: SyntaxNode, test: (one: SyntaxNode) => boolean): SyntaxNode | undefined {
  let above = node.parent;
  while (above && !test(above)) above = above.parent;
  return above;
}

function isTopLevel({ parent }: SyntaxNode): boolean {
  return parent?.type === "program" || parent?.type === "export_statement";
}

function namesIn(pattern: SyntaxNode | undefined, text: string): string[] {
  const names: string[] = [];
  if (pattern)
    walk(pattern, (node) => void (BOUND_NAME.test(node.type) && names.push(textOf(node, text))));
  return names;
}

function isCallback({ parent }: SyntaxNode, text: string): boolean {
  const callee = parent?.type === "arguments" ? fieldOf(parent.parent, "function") : undefined;
  return CALLS_BACK.test(textOf(fieldOf(callee, "property"), text));
}

function hiddenBy(node: SyntaxNode, text: string): string | undefined {
  const { type, parent } = node;
  const inFunction = (): boolean =>
    ancestorOf(node, (one) => FUNCTION.test(one.type)) !== undefined;
  if (FIELD.test(type)) {
    if (childOf(node, "private_property_identifier")) return "#private fields";
    return childOf(node, "accessor") && OTHER;
  }
  if (VARIABLES.test(type) && !inFunction())
    return (childOf(node, "const") ? isTopLevel(node) : parent?.type === "program")
      ? undefined
      : MODULE_VARIABLES;
  if (node.named && FUNCTION.test(type)) {
    if (parent?.type === "object" && (childOf(node, "get") ?? childOf(node, "set"))) return OTHER;
    // Only top-level variables can be read, and a function elsewhere may capture others.
    const scope = /^(statement_block|arrow_function|for(_in)?_statement|formal_parameters)$/;
    const inScope = ancestorOf(node, (one) => scope.test(one.type) || FIELD.test(one.type));
    return inScope && !isCallback(node, text) ? CAPTURED : undefined;
  }
  if (/identifier/.test(type) && type !== "type_identifier" && HIDES.test(textOf(node, text)))
    return OTHER;
  return node.named && HIDING_SYNTAX.test(type) ? OTHER : undefined;
}

async function stateOfFile(file: SourceFile): Promise<Bindings[string] | string> {
  const { root, hasErrors } = await syntaxOf(file);
  if (root === undefined || hasErrors) return OTHER;
  const { text } = file;
  const names: string[] = [];
  const variables: string[] = [];
  const assigned: string[] = [];
  let hidden: string | undefined;
  walk(root, (node) => {
    hidden ??= hiddenBy(node, text);
    if (DECLARATION.test(node.type) && isTopLevel(node))
      names.push(textOf(fieldOf(node, "name"), text));
    if (node.type === "variable_declarator" && node.parent && isTopLevel(node.parent))
      (childOf(node.parent, "const") ? names : variables).push(
        ...namesIn(fieldOf(node, "name"), text),
      );
    const target = /^((augmented_)?assignment|update)_expression$/.test(node.type)
      ? (fieldOf(node, "left") ?? fieldOf(node, "argument"))
      : undefined;
    if (target && !/^(member|subscript)_expression$/.test(target.type))
      assigned.push(...namesIn(target, text));
    return hidden === undefined;
  });
  // The name of a function or a class can be given a new value, and so can `exports`, `module` and
  // `require`.
  const rebound = assigned.some((name) =>
    [...names, "exports", "module", "require"].includes(name),
  );
  return hidden ?? (rebound ? MODULE_VARIABLES : { names: [...names, ...variables], variables });
}

export async function scriptStateOf(files: readonly SourceFile[]): Promise<ScriptState> {
  const bindings: [string, Bindings[string]][] = [];
  for (const file of files) {
    const state = await stateOfFile(file);
    if (typeof state === "string") return { hidden: state };
    bindings.push([file.path, state]);
  }
  return { bindings: Object.fromEntries(bindings) };
}
