import { fieldOf, partsOf, type SyntaxNode } from "../../source/syntax-node";
import type { ParsedFile, Remark } from "../parsed-file";

/** The blocks of an `if` and all its `else`s, or none unless one of them always runs. */
function branchesOf(statement: SyntaxNode): SyntaxNode[] {
  const alternative = fieldOf(statement, "alternative");
  const otherwise = alternative?.type === "else_clause" ? partsOf(alternative)[0] : alternative;
  const first = fieldOf(statement, "consequence");
  if (!first || !otherwise) return [];
  const rest = otherwise.type === "if_statement" ? branchesOf(otherwise) : [otherwise];
  return rest.length === 0 ? [] : [first, ...rest];
}

export function repeatedInBranches(parsed: ParsedFile): Remark[] {
  const isElse = (node: SyntaxNode): boolean =>
    node.field === "alternative" || node.parent?.type === "else_clause";
  return parsed.nodes("if_statement").flatMap((statement) => {
    const branches = isElse(statement) ? [] : branchesOf(statement);
    const firsts = branches.map((block) =>
      /block$/.test(block.type) ? partsOf(block).at(0) : undefined,
    );
    const [at] = firsts;
    if (
      at?.type !== "expression_statement" ||
      firsts.some((one) => parsed.text(one) !== parsed.text(at))
    )
      return [];
    // It cannot move in front of a condition that reads what it changes.
    const target = /^(?:\+\+|--)?(?:this\.)?(\w+)/.exec(parsed.text(at))?.[1] ?? "";
    const conditions = branches.map(({ parent }) => parsed.text(fieldOf(parent, "condition")));
    if (conditions.join().split(/\W+/).includes(target)) return [];
    return {
      at,
      message: "Every branch starts with this statement. Write it once, before the if.",
    };
  });
}
