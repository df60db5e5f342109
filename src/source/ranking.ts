import type { Declaration } from "./declaration";
import { edited } from "./edits";
import type { SourceFile } from "./file";
import { foldersOf, isNamedFor, isTestFile, staleness } from "./file-names";
import { otherTypesIn, outlineOf } from "./java-outline";

export interface Ranking {
  /** More than one when nothing says which the student means. */
  readonly best: readonly Declaration[];
  readonly rejected: readonly Declaration[];
}

/** Ranks declarations of one name. Identical ones count once. */
export function rank(sameName: readonly Declaration[], prefer: string | undefined): Ranking {
  if (sameName.length <= 1) return { best: sameName, rejected: [] };
  const ordered = sameName
    .map((declaration) => ({ declaration, penalty: penaltyOf(declaration, prefer) }))
    .sort((a, b) => a.penalty - b.penalty);
  const seen = new Set<string>();
  const distinct = ordered.filter(({ declaration }) => {
    const text = normalisedText(declaration);
    return !seen.has(text) && seen.add(text);
  });
  const tied = distinct.filter(({ penalty }) => penalty === distinct[0].penalty);
  const hasTypeScript = tied.some(({ declaration }) => declaration.file.language === "typescript");
  const best = tied
    .map(({ declaration }) => declaration)
    .filter(({ file }) => !hasTypeScript || file.language !== "javascript");
  const rejected = distinct.map(({ declaration }) => declaration).filter((d) => !best.includes(d));
  return { best, rejected };
}

/** Each reason outweighs all the later ones together. */
function penaltyOf({ file, name }: Declaration, prefer: string | undefined): number {
  return (
    (file.path === prefer ? 0 : 1000) +
    (isTestFile(file) ? 100 : 0) +
    Math.min(staleness(file), 9) * 10 +
    (isNamedFor(file, name) ? 0 : 1)
  );
}

function normalisedText({ file, name }: Declaration): string {
  let text = file.text;
  if (file.language === "java") {
    const outline = outlineOf(file);
    text = edited(text, [...outline.packages, ...(otherTypesIn(outline, name) ?? [])]);
  }
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .join("\n");
}

/** Of declarations that rank the same, the one fewest folders away from `mainFiles`. */
export function nearest(
  tied: readonly Declaration[],
  mainFiles: readonly SourceFile[],
): Declaration {
  if (tied.length === 1) return tied[0];
  const distances = tied.map(({ file }) =>
    mainFiles.reduce((sum, other) => sum + distance(file, other), 0),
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
