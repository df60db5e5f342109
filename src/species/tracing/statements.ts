import type { SourceFile } from "../../source/file";
import { syntaxOf } from "../../source/syntax";
import { childOf, fieldOf, partsOf, type SyntaxNode, textOf, walk } from "../../source/syntax-node";

/* Reads the statements and fields that feedback may point at, from Java and from scripts. */

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** A statement that returns, tests, changes a variable, draws a random number or loops. */
export interface Statement extends Place {
  /** The name of the method that holds it. */
  readonly method: string;
  readonly isInConstructor: boolean;
  readonly isReturn: boolean;
  readonly isCondition: boolean;
  readonly isLoop: boolean;
  readonly draws: boolean;
  /** The variables that it changes. */
  readonly writes: readonly string[];
  /** What it writes is a new local variable. */
  readonly declares: boolean;
  /** It gives a variable a new value, and does not only count it up or down. */
  readonly assigns: boolean;
  /** The names in it. */
  readonly reads: readonly string[];
  /** For a `return` of one variable, or of one constant such as `Action.HOP`. */
  readonly returnsVariable?: string;
  readonly returnsConstant?: string;
  /** The line of the nearest `if` around it. */
  readonly guard?: number;
  readonly node: SyntaxNode;
}

export interface Field extends Place {
  readonly name: string;
  /** It is static, or a variable outside the class. */
  readonly isShared: boolean;
  readonly draws: boolean;
  /** The names in its declaration. */
  readonly reads: readonly string[];
}

export interface Outline {
  readonly statements: readonly Statement[];
  readonly fields: readonly Field[];
  /** The `#names` of a script. */
  readonly privateNames: readonly SyntaxNode[];
}

const STATEMENT =
  /^((expression|return|if|switch|while|do|for)_statement|(local_variable|lexical|variable)_declaration)$/;
const METHOD = /^(method_(declaration|definition)|constructor_declaration|function_declaration)$/;
const FIELD = /^(field_declaration|(public_)?field_definition)$/;
const CHANGE = /^((augmented_)?assignment|update)_expression$/;
const CHANGING_CALL =
  /^(add|append|clear|delete|poll|pop|push|put|remove|reverse|set|shift|splice)$/;
const DRAW =
  /\b(random|randomInt|next(Int|Boolean|Double|Float|Long)|shuffle|now|currentTimeMillis)\s*\(|new\s+Random\s*\(\s*[^\s)]/;

/** The variable at the root of `this.counts[i]` or `Lion.count`. */
function variableIn(node: SyntaxNode | undefined, text: string): string {
  if (node?.type === "array_access" || node?.type === "subscript_expression")
    return variableIn(partsOf(node)[0], text);
  return textOf(fieldOf(node, "field") ?? fieldOf(node, "property") ?? node, text);
}

function ancestorOf(node: SyntaxNode, type: RegExp): SyntaxNode | undefined {
  let above = node.parent;
  while (above && !type.test(above.type)) above = above.parent;
  return above;
}

/** A statement, less the statements inside it. */
function headOf(node: SyntaxNode): SyntaxNode[] {
  const head =
    fieldOf(node, "condition") ?? (node.type === "switch_statement" && fieldOf(node, "value"));
  return head ? [head] : node.type === "for_statement" ? [] : [node];
}

function namesIn(node: SyntaxNode, text: string): string[] {
  const names: string[] = [];
  walk(node, (part) => {
    if (part.type.endsWith("identifier")) names.push(textOf(part, text));
  });
  return names;
}

function statementOf(
  node: SyntaxNode,
  text: string,
  place: (node: SyntaxNode) => Place,
): Statement {
  const writes: string[] = [];
  let assigns = false;
  for (const head of headOf(node)) {
    walk(head, (part) => {
      if (part.type === "variable_declarator") writes.push(textOf(fieldOf(part, "name"), text));
      if (CHANGE.test(part.type)) {
        const name = variableIn(fieldOf(part, "left") ?? partsOf(part)[0], text);
        writes.push(name);
        assigns ||= !!childOf(part, "=") && !textOf(fieldOf(part, "right"), text).includes(name);
      }
      const callee = part.type === "call_expression" ? fieldOf(part, "function") : part;
      const called =
        part.type === "method_invocation"
          ? fieldOf(part, "name")
          : callee !== part && fieldOf(callee, "property");
      if (called && CHANGING_CALL.test(textOf(called, text)))
        writes.push(variableIn(fieldOf(callee, "object"), text));
    });
  }
  const owner = ancestorOf(node, METHOD) ?? ancestorOf(node, FIELD);
  const returned = node.type === "return_statement" ? textOf(partsOf(node)[0], text) : "";
  const guard = ancestorOf(node, /^if_statement$/);
  const method = textOf(fieldOf(owner, "name") ?? fieldOf(owner, "property"), text);
  return {
    ...place(node),
    method,
    isInConstructor: method === "constructor" || owner?.type === "constructor_declaration",
    isReturn: node.type === "return_statement",
    isCondition: node.type === "if_statement",
    declares: node.type.endsWith("_declaration"),
    isLoop: /^(while|do|for)_/.test(node.type),
    draws: headOf(node).some((head) => DRAW.test(textOf(head, text))),
    writes,
    assigns,
    reads: headOf(node).flatMap((head) => namesIn(head, text)),
    returnsVariable: /^(?:this\.)?(#?[a-z_$][\w$]*)$/.exec(returned)?.[1],
    returnsConstant: /^((\w+\.)*[A-Z_]+|"[^"]*"|'[^']*')$/.exec(returned)?.[0].replaceAll("'", '"'),
    guard: guard && place(guard).line,
    node,
  };
}

export async function outlineOf(file: SourceFile): Promise<Outline> {
  const { text, path } = file;
  const { root } = await syntaxOf(file);
  const place = ({ start }: SyntaxNode): Place => ({
    file: path,
    line: text.slice(0, start).split("\n").length,
  });
  const [statements, fields, privateNames]: [Statement[], Field[], SyntaxNode[]] = [[], [], []];
  if (root === undefined) return { statements, fields, privateNames };
  walk(root, (node) => {
    if (node.type === "private_property_identifier") privateNames.push(node);
    const isTopLevel = /^(program|export_statement)$/.test(node.parent?.type ?? "");
    if (
      FIELD.test(node.type) ||
      (isTopLevel && node.type.endsWith("_declaration") && STATEMENT.test(node.type))
    ) {
      const declarators = node.children.filter(({ type }) => type === "variable_declarator");
      const isShared = isTopLevel || !!childOf(childOf(node, "modifiers") ?? node, "static");
      for (const one of declarators.length > 0 ? declarators : [node]) {
        const nameNode = fieldOf(one, "name") ?? fieldOf(one, "property") ?? one;
        const draws = DRAW.test(textOf(one, text));
        const [name, reads] = [textOf(nameNode, text), namesIn(one, text)];
        fields.push({ ...place(nameNode), name, isShared, draws, reads });
      }
    } else if (STATEMENT.test(node.type) && !isTopLevel && node.parent?.type !== "for_statement") {
      statements.push(statementOf(node, text, place));
    }
  });
  return {
    statements: statements.filter(
      (one) => one.isReturn || one.isCondition || one.isLoop || one.draws || one.writes.length > 0,
    ),
    fields,
    privateNames,
  };
}
