/** Text that Markdown shows as it is. */
export function literal(text: string): string {
  return text.replace(/[\\`*_[\]<>&~#]/g, "\\$&").replace(/\s+/g, " ");
}

export function codeSpan(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, gap] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + gap + text + gap + fence;
}

/** Cells are Markdown already. */
export function markdownTable(
  heads: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  return [heads, heads.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}
