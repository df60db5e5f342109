import { distinctBy } from "../order";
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
  const penalty = (declaration: Declaration): number => penaltyOf(declaration, prefer);
  const distinct = distinctBy(
    sameName.toSorted((a, b) => penalty(a) - penalty(b)),
    normalisedText,
  );
  const tied = distinct.filter((one) => penalty(one) === penalty(distinct[0]));
  const hasTypeScript = tied.some(({ file }) => file.language === "typescript");
  const best = tied.filter(({ file }) => !hasTypeScript || file.language !== "javascript");
  return { best, rejected: distinct.filter((one) => !best.includes(one)) };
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
