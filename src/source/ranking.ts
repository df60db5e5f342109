import type { Declaration } from "./declaration";
import { edited } from "./edits";
import type { SourceFile } from "./file";
import { foldersOf, isNamedFor, isTestFile, staleness } from "./file-names";
import { fileMatesOf, outlineOf } from "./java-outline";

export interface Ranking {
  /** More than one when nothing says which the student means. */
  readonly best: readonly Declaration[];
  readonly beaten: readonly Declaration[];
}

/** Weighs declarations of one name. Identical ones count once. */
export function rank(rivals: readonly Declaration[], prefer: string | undefined): Ranking {
  if (rivals.length <= 1) return { best: rivals, beaten: [] };
  const ordered = rivals
    .map((declaration) => ({ declaration, demerits: demeritsOf(declaration, prefer) }))
    .sort((a, b) => a.demerits - b.demerits);
  const seen = new Set<string>();
  const distinct = ordered.filter(({ declaration }) => {
    const essence = essenceOf(declaration);
    return !seen.has(essence) && seen.add(essence);
  });
  const tied = distinct.filter(({ demerits }) => demerits === distinct[0].demerits);
  const hasTypeScript = tied.some(({ declaration }) => declaration.file.language === "typescript");
  const best = tied
    .map(({ declaration }) => declaration)
    .filter(({ file }) => !hasTypeScript || file.language !== "javascript");
  const beaten = distinct.map(({ declaration }) => declaration).filter((d) => !best.includes(d));
  return { best, beaten };
}

/** Each reason outweighs all the later ones together. */
function demeritsOf({ file, name }: Declaration, prefer: string | undefined): number {
  return (
    (file.path === prefer ? 0 : 1000) +
    (isTestFile(file) ? 100 : 0) +
    Math.min(staleness(file), 9) * 10 +
    (isNamedFor(file, name) ? 0 : 1)
  );
}

function essenceOf({ file, name }: Declaration): string {
  let text = file.text;
  if (file.language === "java") {
    const outline = outlineOf(file);
    text = edited(text, [...outline.packages, ...(fileMatesOf(outline, name) ?? [])]);
  }
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .join("\n");
}

/** Of declarations that rank the same, the one fewest folders away from `anchors`. */
export function nearest(tied: readonly Declaration[], anchors: readonly SourceFile[]): Declaration {
  if (tied.length === 1) return tied[0];
  const distances = tied.map(({ file }) =>
    anchors.reduce((sum, anchor) => sum + distance(file, anchor), 0),
  );
  return tied[distances.indexOf(Math.min(...distances))];
}

function distance(a: SourceFile, b: SourceFile): number {
  if (a === b) return -1;
  const from = foldersOf(a);
  const to = foldersOf(b);
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return from.length + to.length - 2 * shared;
}
