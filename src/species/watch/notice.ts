import type { SourceFile, SourceLine } from "../../source/file";
import type { Notice } from "./frame";

const LINES_AROUND = 2;
const LONGEST_LINE = 200;

export function noticeOf(
  { message = "", at }: { message?: string; at?: SourceLine },
  files: readonly SourceFile[],
): Notice {
  const text = files.find(({ path }) => path === at?.file)?.text;
  if (text === undefined || at?.line === undefined) return { message };
  const firstLine = Math.max(1, at.line - LINES_AROUND);
  const lines = text
    .split("\n")
    .slice(firstLine - 1, at.line + LINES_AROUND)
    .map((line) => line.slice(0, LONGEST_LINE));
  return { message, source: { file: at.file, line: at.line, firstLine, lines } };
}
