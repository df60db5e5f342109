import { isFunctionValue } from "../source/script-class";
import { fieldOf, partsOf, walk, type SyntaxNode } from "../source/syntax-node";
import { javaVariables, type Field } from "./fields";
import type { ParsedFile } from "./parsed-file";

export interface FieldUse {
  /** `count` or `this.count`. */
  readonly node: SyntaxNode;
  /** The target of a plain `=`. Everything else, `++` included, reads the field. */
  readonly isWrite: boolean;
  /** The class's method that holds it directly, and not through a lambda or an inner class. */
  readonly method: SyntaxNode | undefined;
}

const NAMES = /^(identifier|(private_|shorthand_)?property_identifier(_pattern)?|string_fragment)$/;
const SCOPE =
  /^(lambda_expression|arrow_function|(generator_)?function_(expression|declaration)|generator_function|method_de\w+|constructor_declaration|class_body)$/;

/** Finds where a file's fields are used. */
export class FieldUses {
  private readonly byName = new Map<string, SyntaxNode[]>();
  /** Each `this` of a script that is passed on whole or indexed, which may reach any field. */
  private readonly escapes: SyntaxNode[] = [];

  constructor(private readonly parsed: ParsedFile) {
    walk(parsed.root, (node) => {
      if (node.children.length > 0 || !node.named) return;
      if (node.type === "this" && !parsed.isJava && node.parent?.type !== "member_expression") {
        this.escapes.push(node);
      } else if (NAMES.test(node.type)) {
        const name = parsed.text(node);
        const sameName = this.byName.get(name) ?? [];
        sameName.push(node);
        this.byName.set(name, sameName);
      }
    });
  }

  /** Undefined when the field may also be reached in a way that this does not follow. */
  of(field: Field, owner: SyntaxNode): FieldUse[] | undefined {
    if (this.escapes.some((node) => contains(owner, node))) return undefined;
    const uses: FieldUse[] = [];
    for (const name of this.byName.get(field.name) ?? []) {
      if (name === field.nameNode || this.isSomethingElse(name, field)) continue;
      const node = this.ownAccess(name);
      if (!node || !contains(owner, node)) return undefined;
      const isAssigned = node.parent?.type === "assignment_expression" && node.field === "left";
      const isWrite = isAssigned && (node.parent?.children.some((c) => c.type === "=") ?? false);
      uses.push({ node, isWrite, method: methodAround(node, owner) });
    }
    return uses;
  }

  /** Whether a call from `method` can lead back to it, and so change a field while it runs. */
  isReentrant(method: SyntaxNode): boolean {
    const members = partsOf(method.parent);
    const callers = new Set([method]);
    for (const callee of callers) {
      const nameNode = fieldOf(callee, "name") ?? fieldOf(callee, "property");
      for (const mention of this.byName.get(this.parsed.text(nameNode)) ?? []) {
        const caller = members.find((member) => contains(member, mention));
        if (mention === nameNode || !caller) continue;
        if (caller === method) return true;
        callers.add(caller);
      }
    }
    return false;
  }

  private isSomethingElse(name: SyntaxNode, field: Field): boolean {
    if (!this.parsed.isJava) {
      // A parameter property is also an ordinary parameter of its constructor.
      const constructor = field.declaration.parent?.parent;
      const isParameter = field.declaration.type.endsWith("_parameter");
      if (isParameter && constructor && contains(constructor, name)) return false;
      return name.type === "identifier";
    }
    if (name.type === "string_fragment" || name.field === "name") return true;
    return name.field !== "field" && this.isShadowed(name, field.name);
  }

  private isShadowed(use: SyntaxNode, name: string): boolean {
    const { parsed } = this;
    for (let at = use.parent; at && at.type !== "class_body"; at = at.parent) {
      if (partsOf(fieldOf(at, "parameters")).some((p) => parsed.nameOf(p) === name)) return true;
      for (const child of at.children) {
        if (child.end > use.start) break;
        if (child.type !== "local_variable_declaration") continue;
        if (javaVariables(child, parsed.file.text).some((v) => v.name === name)) return true;
      }
    }
    return false;
  }

  /** The expression through which an object reaches its own field by this name. */
  private ownAccess(name: SyntaxNode): SyntaxNode | undefined {
    if (this.parsed.isJava && name.field !== "field") return name;
    const isMember = name.field === "field" || name.field === "property";
    return isMember && fieldOf(name.parent, "object")?.type === "this" ? name.parent : undefined;
  }
}

function contains(outer: SyntaxNode, inner: SyntaxNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function methodAround(node: SyntaxNode, owner: SyntaxNode): SyntaxNode | undefined {
  let scope = node.parent;
  while (scope && !SCOPE.test(scope.type)) scope = scope.parent;
  const member = isFunctionValue(scope) ? scope?.parent : scope;
  // A method that pauses may be entered again before it resumes.
  const pauses = scope?.children.some(({ type }) => type === "async" || type === "*");
  return member?.parent?.parent === owner && !pauses ? member : undefined;
}
