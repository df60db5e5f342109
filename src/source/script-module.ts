import { isScriptClass } from "./script-class";
import { childOf, fieldOf, partsOf, textOf, type SyntaxNode } from "./syntax-node";

/** What the top level of a TypeScript or JavaScript file defines, imports and exports. */
export class ScriptModule {
  /** Classes, interfaces and enums, by the name they have inside the file. */
  readonly types = new Map<string, SyntaxNode>();
  /** The expression behind each exported name, `default` included. */
  readonly exports = new Map<string, SyntaxNode>();
  /** The original name behind each `import { original as local }`. */
  readonly renamedImports = new Map<string, string>();
  /** Has an `export *`, whose names the file does not show. */
  exportsAll = false;
  private readonly variables = new Map<string, SyntaxNode>();

  constructor(
    root: SyntaxNode,
    private readonly text: string,
  ) {
    for (const statement of partsOf(root)) this.read(statement);
  }

  /** The class that an expression stands for, if this file declares it. */
  typeBehind(expression: SyntaxNode): SyntaxNode | undefined {
    const seen = new Set<SyntaxNode>();
    let node: SyntaxNode | undefined = unwrapped(expression);
    while (node?.type === "identifier" && !seen.has(node)) {
      seen.add(node);
      const name = textOf(node, this.text);
      node = this.types.get(name) ?? this.variables.get(name);
    }
    return node && isType(node) ? node : undefined;
  }

  private read(node: SyntaxNode): void {
    if (node.type === "export_statement") this.readExport(node);
    else if (node.type === "import_statement") this.readImport(node);
    else if (node.type === "assignment_expression") this.readAssignment(node);
    else if (node.type === "ERROR" || node.type === "expression_statement") {
      for (const part of partsOf(node)) this.read(part);
    } else this.define(node);
  }

  /** Returns what the statement defines, by name. */
  private define(statement: SyntaxNode): [string, SyntaxNode][] {
    const isVariable = /^(lexical|variable)_declaration$/.test(statement.type);
    return (isVariable ? partsOf(statement) : [statement]).flatMap((node) => {
      const name = textOf(fieldOf(node, "name"), this.text);
      if (name === "") return [];
      const value = isVariable ? unwrapped(fieldOf(node, "value") ?? node) : node;
      if (!isType(value)) this.variables.set(name, value);
      // An interface may share its name with a class, and only the class exists at run time.
      else if (isScriptClass(value) || !this.types.has(name)) this.types.set(name, value);
      return [[name, this.types.get(name) ?? value]];
    });
  }

  private readExport(statement: SyntaxNode): void {
    const declaration = fieldOf(statement, "declaration");
    const isDefault = (childOf(statement, "default") ?? childOf(statement, "=")) !== undefined;
    const defined = declaration ? this.define(declaration) : [];
    const last = partsOf(statement).at(-1);
    if (isDefault && last) this.exportDefault(last);
    else for (const [name, value] of defined) this.exports.set(name, value);
    this.exportsAll ||= childOf(statement, "*") !== undefined;
    for (const specifier of partsOf(childOf(statement, "export_clause"))) {
      const local = fieldOf(specifier, "name") ?? specifier;
      const name = textOf(fieldOf(specifier, "alias") ?? specifier.children.at(-1), this.text);
      this.exports.set(name, fieldOf(statement, "source") ? specifier : local);
    }
  }

  private readImport(statement: SyntaxNode): void {
    for (const specifier of partsOf(
      childOf(childOf(statement, "import_clause"), "named_imports"),
    )) {
      const alias = textOf(fieldOf(specifier, "alias"), this.text);
      const name = textOf(fieldOf(specifier, "name"), this.text);
      if (alias && name && name !== "default") this.renamedImports.set(alias, name);
    }
  }

  private readAssignment(assignment: SyntaxNode): void {
    const target = textOf(fieldOf(assignment, "left"), this.text);
    const value = fieldOf(assignment, "right");
    const name = /^(?:module\.)?exports\.([\w$]+)$/.exec(target)?.[1];
    if (value && name) this.exports.set(name, value);
    if (!value || target !== "module.exports") return;
    if (value.type !== "object") return this.exportDefault(value);
    for (const property of partsOf(value)) {
      const key = textOf(fieldOf(property, "key") ?? property, this.text).replace(/["']/g, "");
      this.exports.set(key, fieldOf(property, "value") ?? this.types.get(key) ?? property);
    }
  }

  private exportDefault(value: SyntaxNode): void {
    if (value.type === "class") this.define(value);
    this.exports.set("default", value);
  }
}

function isType(node: SyntaxNode): boolean {
  return isScriptClass(node) || /^(interface|enum)_declaration$/.test(node.type);
}

function unwrapped(node: SyntaxNode): SyntaxNode {
  const [inner] = /^(parenthesized|as|satisfies)_expression$/.test(node.type) ? partsOf(node) : [];
  return inner ? unwrapped(inner) : node;
}
