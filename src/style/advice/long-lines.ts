import type { ParsedFile, Remark } from "../parsed-file";

const MAX_LINE_LENGTH = 100;

export function longLines(parsed: ParsedFile): Remark[] {
  const message = `This line is longer than ${MAX_LINE_LENGTH} characters. Break it in two.`;
  const lines = parsed.file.text.split("\n");
  const judged = new Set<number>();
  for (const node of parsed.leaves) {
    for (let line = parsed.firstLine(node); line <= parsed.lastLine(node); line++) judged.add(line);
  }
  return [...judged]
    .filter((line) => lines[line - 1].trimEnd().length > MAX_LINE_LENGTH)
    .map((line) => ({ at: { ...parsed.root, start: parsed.lines.startOf(line) }, message }));
}
