import { fieldOf, partsOf, type SyntaxNode } from "../source/syntax-node";
import { FieldUses, type FieldUse } from "./field-uses";
import { isConstant, isInherited, type Field } from "./fields";
import type { Remark, ParsedFile, TopLevelClass } from "./parsed-file";

const SEQUENCE =
  /^(block|statement_block|constructor_body|switch_block_statement_group|switch_case|switch_default)$/;
/** Following a field takes time that grows with the square of its uses. */
const MAX_USES = 200;

export function locals(parsed: ParsedFile): Remark[] {
  let index: FieldUses | undefined;
  return parsed.classes.flatMap((owner) =>
    owner.fields.flatMap((field) => {
      if (isConstant(field) || isInherited(field) || field.modifiers.has("@")) return [];
      const message = problemWith(field, owner, (index ??= new FieldUses(parsed)), parsed);
      if (message === undefined) return [];
      const isShared =
        !field.modifiers.has("private") &&
        parsed.mentions.outside(field.name, parsed.file, owner.node);
      return isShared ? [] : { at: field.nameNode, message };
    }),
  );
}

function problemWith(
  field: Field,
  owner: TopLevelClass,
  index: FieldUses,
  parsed: ParsedFile,
): string | undefined {
  const uses = index.of(field, owner.node);
  if (!uses || uses.length > MAX_USES) return undefined;
  if (uses.length === 0) return `The field ${field.name} is never used. Remove it.`;
  const writes = new Set(uses.filter((use) => use.isWrite).map((use) => use.node));
  const reads = uses.filter((use) => !use.isWrite);
  if (reads.length === 0) {
    return `The field ${field.name} is given a value that nothing reads. Use it or remove it.`;
  }
  const { method } = uses[0];
  if (!method || uses.some((use) => use.method !== method)) return undefined;
  if (!reads.every((read) => followsWrite(read, writes))) return undefined;
  if (isGenerator(field, writes, parsed) || index.isReentrant(method)) return undefined;
  const name = parsed.text(fieldOf(method, "name") ?? fieldOf(method, "property"));
  const place = name === "constructor" || name === owner.name ? "the constructor" : name;
  return `Only ${place} uses the field ${field.name}, and sets it before reading it. Make it a local variable there.`;
}

/** Courses teach keeping one random generator in a field. */
function isGenerator(field: Field, writes: ReadonlySet<SyntaxNode>, parsed: ParsedFile): boolean {
  return (
    /Random|Generator|PRNG/.test(field.type) ||
    [...writes].some((write) => /new\s+[\w.]*Random\b|seedrandom/.test(parsed.text(write.parent)))
  );
}

/** Whether some earlier statement, on every way to this read, sets the field. */
function followsWrite({ node, method }: FieldUse, writes: ReadonlySet<SyntaxNode>): boolean {
  for (let at = node; at.parent && at !== method; at = at.parent) {
    if (!SEQUENCE.test(at.parent.type)) continue;
    const earlier = at.parent.children.filter((statement) => statement.end <= at.start);
    if (earlier.some((statement) => alwaysWrites(statement, writes))) return true;
  }
  return false;
}

function alwaysWrites(node: SyntaxNode | undefined, writes: ReadonlySet<SyntaxNode>): boolean {
  switch (node?.type) {
    case "assignment_expression":
      return writes.has(node.children[0]);
    case "expression_statement":
    case "block":
    case "statement_block":
    case "else_clause":
      return partsOf(node).some((part) => alwaysWrites(part, writes));
    case "if_statement":
      return ["consequence", "alternative"].every((arm) =>
        alwaysWrites(fieldOf(node, arm), writes),
      );
    default:
      return false;
  }
}
