import { childOf, fieldOf, partsOf, type SyntaxNode } from "../source/syntax-node";
import type { Subject } from "./subject";

/** Statements that belong at one depth. */
export interface Block {
  /** Only those that begin their line. */
  readonly statements: readonly SyntaxNode[];
  /**
   * What the depth may be measured from, outermost first. A header that wraps has several lines,
   * and layouts differ in which one counts.
   */
  readonly anchors: readonly SyntaxNode[];
  /** `step`: one level in from an anchor. `deeper`: any amount in. `level`: only even with each other. */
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

export function blocksOf(subject: Subject): Block[] {
  const even = (statements: SyntaxNode[]): Block => ({ statements, anchors: [], demand: "level" });
  return [
    ...[subject.root, ...subject.nodes(...SWITCHES)].map((node) => even(subject.contentsOf(node))),
    ...subject.nodes(...BODIES).map((body) => bracedBlock(body, subject)),
    ...subject.nodes(...CASES).flatMap((group) => caseBlock(group, subject)),
    ...subject.nodes("if_statement", ...LOOPS).flatMap((node) => bracelessBlocks(node, subject)),
  ].map((block) => ({
    ...block,
    statements: block.statements.filter(
      (node) => node.type !== "labeled_statement" && beginsLine(node, subject),
    ),
  }));
}

function bracedBlock(body: SyntaxNode, subject: Subject): Block {
  const statements = subject.contentsOf(body);
  const anchors = anchorsOf(body, subject);
  const isFree =
    anchors.some((node) => IN_EXPRESSION.test(node.type) || !hasPlainIndent(node, subject)) ||
    statements.length === 0;
  if (isFree) return { statements, anchors, demand: "level" };
  const brace = childOf(body, "}");
  const closer = brace && beginsLine(brace, subject) ? brace : undefined;
  const isPacked = !beginsLine(statements[0], subject);
  return { statements, anchors, demand: isPacked ? "deeper" : "step", closer };
}

function caseBlock(group: SyntaxNode, subject: Subject): Block[] {
  const contents = partsOf(group).filter((n) => n.type !== "switch_label" && n.field !== "value");
  if (contents.length === 0 || !beginsLine(contents[0], subject)) return [];
  // Some layouts put a case's braces, or its `break`, level with the label.
  const statements = contents.filter((node) => !/block$|^break_statement$/.test(node.type));
  return [{ statements, anchors: [group], demand: "deeper" }];
}

function bracelessBlocks(node: SyntaxNode, subject: Subject): Block[] {
  const alternative = fieldOf(node, "alternative");
  const otherwise = alternative?.type === "else_clause" ? partsOf(alternative)[0] : alternative;
  const bodies = [
    fieldOf(node, "consequence") ?? fieldOf(node, "body"),
    otherwise?.type === "if_statement" ? undefined : otherwise,
  ];
  return bodies.flatMap((body) => {
    if (!body || BODIES.includes(body.type) || LOOPS.includes(body.type)) return [];
    return { statements: [body], anchors: anchorsOf(node, subject), demand: "deeper" };
  });
}

/** The node and its ancestors, as far out as the statement that it is part of. */
function anchorsOf(node: SyntaxNode, subject: Subject): SyntaxNode[] {
  const anchors = [node];
  for (let at = node; at.parent && at.parent !== subject.root; at = at.parent) {
    if (HOLDS_STATEMENTS.has(at.parent.type) && beginsLine(at, subject)) break;
    anchors.unshift(at.parent);
  }
  return anchors;
}

function beginsLine(node: SyntaxNode, subject: Subject): boolean {
  return codeStart(node, subject) === node.start;
}

/** False on a line that starts with the end of a comment, or with an unusual kind of space. */
function hasPlainIndent(node: SyntaxNode, subject: Subject): boolean {
  return !/[\s*/]/.test(subject.file.text[codeStart(node, subject)]);
}

function codeStart(node: SyntaxNode, subject: Subject): number {
  const { lines } = subject;
  return lines.startOf(subject.firstLine(node)) + lines.indentAt(node.start).length;
}
