import type { SourceFile } from "../source/file";
import { Lines } from "../source/lines";
import { isScriptClass } from "../source/script-class";
import { childOf, fieldOf, partsOf, textOf, walk, type SyntaxNode } from "../source/syntax-node";
import { fieldsOf, type Field } from "./fields";
import type { Mentions } from "./mentions";

/** What a rule objects to, and where. */
export interface Remark {
  readonly at: SyntaxNode;
  readonly message: string;
  /** Where a rule covers several habits, which one this is. */
  readonly kind?: string;
}

export interface TopLevelClass {
  readonly node: SyntaxNode;
  /** Empty for an anonymous default export. */
  readonly name: string;
  /** The top-level statement that holds it, `export` included. */
  readonly statement: SyntaxNode;
  readonly fields: readonly Field[];
}

/** A file without syntax errors, as the rules see it. Nothing that is exempt is listed here. */
export class ParsedFile {
  readonly lines: Lines;
  readonly isJava: boolean;
  readonly classes: TopLevelClass[] = [];
  /** The names, literals and comments. */
  readonly leaves: SyntaxNode[] = [];
  private readonly byType = new Map<string, SyntaxNode[]>();
  private readonly exempt = new Set<SyntaxNode>();

  constructor(
    readonly file: SourceFile,
    readonly root: SyntaxNode,
    readonly mentions: Mentions,
    private readonly ignoreClasses: readonly string[],
  ) {
    this.lines = new Lines(file.text);
    this.isJava = file.language === "java";
    for (const statement of partsOf(root)) this.readTopLevel(statement);
    walk(root, (node) => {
      if (node.type.startsWith("method_") && this.isMain(node)) this.exempt.add(node);
      if (!node.named || this.exempt.has(node)) return false;
      if (node.children.length === 0) this.leaves.push(node);
      const sameType = this.byType.get(node.type);
      if (sameType) sameType.push(node);
      else this.byType.set(node.type, [node]);
      return true;
    });
  }

  nodes(...types: readonly string[]): SyntaxNode[] {
    return types.flatMap((type) => this.byType.get(type) ?? []);
  }

  /** The statements or members directly inside a node. */
  contentsOf(node: SyntaxNode | undefined): SyntaxNode[] {
    return partsOf(node).filter((part) => !this.exempt.has(part));
  }

  text(node: SyntaxNode | undefined): string {
    return textOf(node, this.file.text);
  }

  nameOf(node: SyntaxNode): string {
    return this.text(fieldOf(node, "name"));
  }

  firstLine(node: SyntaxNode): number {
    return this.lines.lineAt(node.start);
  }

  lastLine(node: SyntaxNode): number {
    return this.lines.lineAt(node.end - 1);
  }

  private readTopLevel(statement: SyntaxNode): void {
    const inner = statement.type === "export_statement" ? partsOf(statement).at(-1) : statement;
    if (!inner) return;
    const variable = childOf(inner, "variable_declarator");
    const node = fieldOf(variable, "value") ?? fieldOf(partsOf(inner)[0], "right") ?? inner;
    const name = this.nameOf(variable ?? node);
    const members = partsOf(fieldOf(node, "body"));
    const isLauncher = members.length > 0 && members.every((member) => this.isMain(member));
    if (this.ignoreClasses.includes(name) || isLauncher || this.isMain(node)) {
      this.exempt.add(statement);
    } else if (isScriptClass(node)) {
      // The grammars share the name `class_declaration`, so this takes in Java's classes too.
      this.classes.push({ node, name, statement, fields: fieldsOf(node, this.file) });
    }
  }

  private isMain(node: SyntaxNode): boolean {
    return /^(method|function)_de/.test(node.type) && this.nameOf(node) === "main";
  }
}
