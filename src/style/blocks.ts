import { childOf, fieldOf, partsOf, type SyntaxNode } from "../source/syntax-node";
import type { ParsedFile } from "./parsed-file";

/** Statements that belong at one depth. */
export interface Block {
  /** Only those that begin their line. */
  readonly statements: readonly SyntaxNode[];
  /**
   * What the depth may be measured from, outermost first. A header that wraps has several lines,
   * and layouts differ in which one counts.
   */
  readonly anchors: readonly SyntaxNode[];
  /**
   * `step`: one level in from an anchor. `deeper`: any amount in. `level`: only even with each
   * other.
   */
  readonly demand: "step" | "deeper" | "level";
  /** Its `}`, if that begins a line and has one right place. */
  readonly closer?: SyntaxNode;
}

const BODIES = ["block", "statement_block", "constructor_body", "class_body", "interface_body"];
const SWITCHES = ["switch_block", "switch_body"];
const CASES = ["switch_block_statement_group", "switch_case", "switch_default"];
const LOOPS = ["for_statement", "enhanced_for_statement", "for_in_statement", "while_statement"];
const HOLDS_STATEMENTS = new Set([
  ...BODIES,
  ...SWITCHES,
  ...CASES,
  "program",
  "enum_body_declarations",
]);
const IN_EXPRESSION =
  /^(lambda_expression|arrow_function|function_expression|object_creation_expression|class|object|enum_constant|switch_rule|labeled_statement)$/;

export function blocksOf(parsed: ParsedFile): Block[] {
  const even = (statements: SyntaxNode[]): Block => ({ statements, anchors: [], demand: "level" });
  return [
    ...[parsed.root, ...parsed.nodes(...SWITCHES)].map((node) => even(parsed.contentsOf(node))),
    ...parsed.nodes(...BODIES).map((body) => bracedBlock(body, parsed)),
    ...parsed.nodes(...CASES).flatMap((group) => caseBlock(group, parsed)),
    ...parsed.nodes("if_statement", ...LOOPS).flatMap((node) => bracelessBlocks(node, parsed)),
  ].map((block) => ({
    ...block,
    statements: block.statements.filter(
      (node) => node.type !== "labeled_statement" && beginsLine(node, parsed),
    ),
  }));
}

function bracedBlock(body: SyntaxNode, parsed: ParsedFile): Block {
  const statements = parsed.contentsOf(body);
  const anchors = anchorsOf(body, parsed);
  const isFree =
    anchors.some((node) => IN_EXPRESSION.test(node.type) || !hasPlainIndent(node, parsed)) ||
    statements.length === 0;
  if (isFree) return { statements, anchors, demand: "level" };
  const brace = childOf(body, "}");
  const closer = brace && beginsLine(brace, parsed) ? brace : undefined;
  const isPacked = !beginsLine(statements[0], parsed);
  return { statements, anchors, demand: isPacked ? "deeper" : "step", closer };
}

function caseBlock(group: SyntaxNode, parsed: ParsedFile): Block[] {
  const contents = partsOf(group).filter((n) => n.type !== "switch_label" && n.field !== "value");
  if (contents.length === 0 || !beginsLine(contents[0], parsed)) return [];
  // Some layouts put a case's braces, or its `break`, level with the label.
  const statements = contents.filter((node) => !/block$|^break_statement$/.test(node.type));
  return [{ statements, anchors: [group], demand: "deeper" }];
}

function bracelessBlocks(node: SyntaxNode, parsed: ParsedFile): Block[] {
  const alternative = fieldOf(node, "alternative");
  const otherwise = alternative?.type === "else_clause" ? partsOf(alternative)[0] : alternative;
  const bodies = [
    fieldOf(node, "consequence") ?? fieldOf(node, "body"),
    otherwise?.type === "if_statement" ? undefined : otherwise,
  ];
  return bodies.flatMap((body) => {
    if (!body || BODIES.includes(body.type) || LOOPS.includes(body.type)) return [];
    return { statements: [body], anchors: anchorsOf(node, parsed), demand: "deeper" };
  });
}

/** The node and its ancestors, as far out as the statement that it is part of. */
function anchorsOf(node: SyntaxNode, parsed: ParsedFile): SyntaxNode[] {
  const anchors = [node];
  for (let at = node; at.parent && at.parent !== parsed.root; at = at.parent) {
    if (HOLDS_STATEMENTS.has(at.parent.type) && beginsLine(at, parsed)) break;
    anchors.unshift(at.parent);
  }
  return anchors;
}

function beginsLine(node: SyntaxNode, parsed: ParsedFile): boolean {
  return codeStart(node, parsed) === node.start;
}

/** False on a line that starts with the end of a comment, or with an unusual kind of space. */
function hasPlainIndent(node: SyntaxNode, parsed: ParsedFile): boolean {
  return !/[\s*/]/.test(parsed.file.text[codeStart(node, parsed)]);
}

function codeStart(node: SyntaxNode, parsed: ParsedFile): number {
  const { lines } = parsed;
  return lines.startOf(parsed.firstLine(node)) + lines.indentAt(node.start).length;
}
