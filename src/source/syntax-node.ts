/** A syntax tree as plain objects: reading one costs no call into WebAssembly. */
export interface SyntaxNode {
  /** The grammar's name for the node; for a keyword or a punctuation mark, its text. */
  readonly type: string;
  /** False for keywords and punctuation. */
  readonly named: boolean;
  /** The node's role in its parent, such as `name` or `body`. */
  readonly field: string | undefined;
  /** Offsets into the file's text. */
  readonly start: number;
  readonly end: number;
  readonly parent: SyntaxNode | undefined;
  readonly children: readonly SyntaxNode[];
}

export function fieldOf(node: SyntaxNode | undefined, field: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === field);
}

export function childOf(node: SyntaxNode | undefined, type: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.type === type);
}

export function isComment(node: SyntaxNode): boolean {
  return node.type === "comment" || node.type === "line_comment" || node.type === "block_comment";
}

/** The children that are not keywords, punctuation or comments. */
export function partsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.filter((child) => child.named && !isComment(child)) ?? [];
}

export function textOf(node: SyntaxNode | undefined, text: string): string {
  return node ? text.slice(node.start, node.end) : "";
}

/** Visits nodes in source order, leaving out the children of those for which `visit` is false. */
export function walk(node: SyntaxNode, visit: (node: SyntaxNode) => boolean | void): void {
  if (visit(node) === false) return;
  for (const child of node.children) walk(child, visit);
}
