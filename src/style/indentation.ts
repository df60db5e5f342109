import type { SyntaxNode } from "../source/syntax-node";
import { blocksOf, type Block } from "./blocks";
import { majority } from "./majority";
import type { Remark, ParsedFile } from "./parsed-file";

const TAB_WIDTHS = [4, 8, 2, 3];

type Measure = (node: SyntaxNode) => number;

export function indentation(parsed: ParsedFile): Remark[] {
  const startOf = ({ statements, closer }: Block): number => (statements[0] ?? closer)?.start ?? 0;
  const blocks = blocksOf(parsed).sort((a, b) => startOf(a) - startOf(b));
  // Where tabs and spaces mix, the student's editor showed one of these widths: take the one with
  // the fewest remarks.
  let fewest: Remark[] | undefined;
  for (const tab of parsed.file.text.includes("\t") ? TAB_WIDTHS : TAB_WIDTHS.slice(0, 1)) {
    const remarks = judge(blocks, (node) => widthOf(parsed.lines.indentAt(node.start), tab));
    if (!fewest || remarks.length < fewest.length) fewest = remarks;
    if (fewest.length === 0) break;
  }
  return fewest ?? [];
}

function widthOf(indent: string, tab: number): number {
  if (!indent.includes("\t")) return indent.length;
  let width = 0;
  for (const space of indent) width += space === "\t" ? tab - (width % tab) : 1;
  return width;
}

/** At most one remark a block. Outer blocks must come first. */
function judge(blocks: readonly Block[], depthOf: Measure): Remark[] {
  const step = usualStep(blocks, depthOf);
  const closesAtBodyDepth = majority(
    blocks.flatMap(({ closer, statements }) =>
      closer && statements.length > 0 ? [depthOf(closer) === depthOf(statements[0])] : [],
    ),
  );
  // What is inside a misplaced line may follow the line or the place where it belongs.
  const belongsAt = new Map<SyntaxNode, number>();

  return blocks.flatMap((block): Remark[] => {
    const { statements, anchors, closer } = block;
    const bases = anchors.flatMap((node) => [depthOf(node), belongsAt.get(node) ?? depthOf(node)]);
    const depths = statements.map(depthOf);
    const fitting = depths.filter((depth) => fits(depth, block, bases, step));
    const proper = majority(fitting) ?? bases[0] + (step ?? 1);
    const misplaced = statements.filter((_, index) => depths[index] !== proper);
    for (const statement of misplaced) belongsAt.set(statement, proper);
    if (misplaced.length > 0) {
      const message = explain(depthOf(misplaced[0]), bases[0], fitting.length > 0);
      return [{ at: misplaced[0], message }];
    }
    if (!closer || bases.includes(depthOf(closer))) return [];
    if (closesAtBodyDepth && depthOf(closer) === proper) return [];
    return [{ at: closer, message: "Line this } up with the start of the line that opens it." }];
  });
}

function usualStep(blocks: readonly Block[], depthOf: Measure): number | undefined {
  return majority(
    blocks.flatMap(({ demand, statements, anchors }) => {
      if (demand !== "step" || statements.length === 0) return [];
      const step = depthOf(statements[0]) - depthOf(anchors[0]);
      return step > 0 ? [step] : [];
    }),
  );
}

function fits(depth: number, { demand }: Block, bases: readonly number[], step?: number): boolean {
  if (demand === "level") return true;
  return bases.some((base) => (demand === "step" && step ? depth === base + step : depth > base));
}

function explain(depth: number, base: number | undefined, othersFit: boolean): string {
  if (othersFit) return "This line does not line up with the other lines of its block.";
  return depth <= (base ?? 0)
    ? "Indent this line, to show that it is inside the block above it."
    : "This block is indented by a different amount from the rest of the file. Use one amount throughout.";
}
