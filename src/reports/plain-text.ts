// eslint-disable-next-line no-control-regex -- these are what it looks for
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** A character as JSON and Java would escape it. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** With its control characters spelled out, except for tabs and line feeds. */
export function visibleText(text: string): string {
  return text.replace(CONTROLS, unicodeEscape);
}

/**
 * Text from a submission, made safe to print. Control characters could move the cursor or recolour
 * the terminal, and a CI runner obeys `::` at the start of a line and `##[` anywhere.
 */
export function plainText(text: string): string {
  return visibleText(text)
    .replace(/^(\s*):(?=:)/gm, "$1\\:")
    .replace(/##(?=\[|vso\[)/g, "#\\#");
}

export function oneLine(text: string): string {
  return plainText(text.replace(/[\n\t]/g, " "));
}

/** Rows of cells as lines, with each column as wide as its widest cell. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, index) => Math.max(...rows.map((row) => row[index]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index]))
      .join("  ")
      .trimEnd(),
  );
}

/** Groups of lines as a text, with a blank line between groups. Empty groups are left out. */
export function paragraphs(groups: readonly (readonly string[])[]): string {
  return groups.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}
