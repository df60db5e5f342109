import type { Rubric, RubricItem } from "./result";
import { rounded } from "./scoring";
import { review, type Verdict } from "./verdict";

/** What these items earn. A criterion whose items only take points off starts at full points. */
export function pointsOfItems(
  chosen: readonly RubricItem[],
  all: readonly RubricItem[],
  maxScore: number,
): number {
  const start = all.some(({ points }) => points > 0) ? 0 : maxScore;
  const sum = chosen.reduce((total, { points }) => total + points, start);
  return rounded(Math.min(maxScore, Math.max(0, sum)));
}

/** Adds the course's own criteria. Work that is one file of several gets only those of its parts. */
export function withOwnCriteria(
  verdicts: ReadonlyMap<string, Verdict>,
  rubric: Rubric = {},
  isWhole: boolean,
): Map<string, Verdict> {
  const partOf = (id: string): string => id.split("/")[0];
  const parts = new Set([...verdicts.keys()].map(partOf));
  const own = Object.keys(rubric)
    .filter((id) => isWhole || parts.has(partOf(id)))
    .map((id) => [id, review("A person marks this by the course's rubric.")] as const);
  return new Map([...own, ...verdicts]);
}
