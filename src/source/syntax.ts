import type { Parser, Tree, TreeCursor } from "web-tree-sitter";
import type { SourceFile } from "./file";
import { grammarOf, type Grammar } from "./grammars";
import type { SyntaxNode } from "./syntax-node";

export interface Syntax {
  /** Absent when the file is too long, too deeply nested or too tangled to parse. */
  readonly root?: SyntaxNode;
  /** Always true when there is no root. */
  readonly hasErrors: boolean;
}

/**
 * Some of the parser's error recovery is quadratic and reports no progress, so length is capped.
 */
const MAX_LENGTH = 60_000;
/** Code that reads a tree recurses, so no tree is deeper than the stack can follow. */
const MAX_DEPTH = 400;
/** The parser reports progress every 100 steps, and real code takes under one step a character. */
const CHARACTERS_PER_REPORT = 20;
const CHUNK_LENGTH = 2048;
const SPARE_WORK = 200;

const UNREADABLE: Syntax = { hasErrors: true };
const parsed = new WeakMap<SourceFile, Syntax>();

/** Parses a file once, however many readers ask. */
export async function syntaxOf(file: SourceFile): Promise<Syntax> {
  const grammar = await grammarOf(file.language);
  const syntax = parsed.get(file) ?? parse(file.text, grammar);
  parsed.set(file, syntax);
  return syntax;
}

function parse(text: string, grammar: Grammar): Syntax {
  const tree = text.length <= MAX_LENGTH ? parseWithinBudget(text, grammar.parser) : undefined;
  if (!tree) return UNREADABLE;
  const cursor = tree.walk();
  try {
    const root = copy(cursor, grammar);
    return root ? { root, hasErrors: tree.rootNode.hasError } : UNREADABLE;
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** The budget counts steps and reads, not time, so a busy machine gets the same answer. */
function parseWithinBudget(text: string, parser: Parser): Tree | undefined {
  let budget = SPARE_WORK + text.length / CHARACTERS_PER_REPORT;
  const read = (index: number): string =>
    --budget < 0 ? "" : text.slice(index, index + CHUNK_LENGTH);
  const tree = parser.parse(read, null, { progressCallback: () => --budget < 0 });
  if (tree && budget >= 0) return tree;
  tree?.delete();
  // An interrupted parser would otherwise resume this file when given the next.
  parser.reset();
  return undefined;
}

/** The node at the cursor and all under it, or nothing if that goes too deep. */
function copy(
  cursor: TreeCursor,
  grammar: Grammar,
  parent?: SyntaxNode,
  depth = 0,
): SyntaxNode | undefined {
  const id = cursor.nodeTypeId;
  const named = grammar.named[id] ?? true;
  const children: SyntaxNode[] = [];
  const node = {
    type: grammar.types[id] ?? "ERROR",
    named,
    field: named ? (grammar.fields[cursor.currentFieldId] ?? undefined) : undefined,
    start: cursor.startIndex,
    end: cursor.endIndex,
    parent,
    children,
  };
  if (!named || !cursor.gotoFirstChild()) return node;
  do {
    const child = depth < MAX_DEPTH && copy(cursor, grammar, node, depth + 1);
    if (!child) return undefined;
    children.push(child);
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}
