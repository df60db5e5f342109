import type { Verdict } from "../../grading/verdict";
import type { Declaration } from "../../source/declaration";
import { someOf } from "../../wording";

/* Chooses among the classes that could each be a submission's free species. */

interface Judged {
  /** By aspect. */
  readonly verdicts: ReadonlyMap<string, Verdict>;
}

export interface Choice<Result> {
  readonly declaration: Declaration;
  readonly result: Result;
  readonly note: string;
}

/** Each may hang, and so take the whole time limit. */
const MOST_GRADED = 10;

/**
 * Three numbers that are each 0 for a faultless class, most important first: the points that it has
 * lost, the points that are undecided, and whether it is a copy or a near one.
 */
function shortfallOf({ verdicts }: Judged, pointsOf: (aspect: string) => number): number[] {
  let [lost, undecided] = [0, 0];
  for (const [aspect, { status, credit = 0 }] of verdicts) {
    if (status === "failed" || status === "blocked") lost += pointsOf(aspect) * (1 - credit);
    else if (status !== "passed") undecided += pointsOf(aspect);
  }
  return [lost, undecided, verdicts.get("original")?.diagnosis === undefined ? 0 : 1];
}

function isLess(a: readonly number[], b: readonly number[]): boolean {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at >= 0 && a[at] < b[at];
}

/** Grades the candidates in order until one is faultless. Of equals, the first is kept. */
export async function bestFreeClass<Result extends Judged>(
  species: string,
  candidates: readonly Declaration[],
  judge: (candidate: Declaration) => Promise<Result>,
  pointsOf: (aspect: string) => number,
): Promise<Choice<Result>> {
  const graded: { declaration: Declaration; result: Result; shortfall: number[] }[] = [];
  for (const declaration of candidates.slice(0, MOST_GRADED)) {
    const result = await judge(declaration);
    const shortfall = shortfallOf(result, pointsOf);
    graded.push({ declaration, result, shortfall });
    if (shortfall.every((value) => value === 0)) break;
  }
  const { declaration, result } = graded.reduce((best, one) =>
    isLess(one.shortfall, best.shortfall) ? one : best,
  );
  const names = someOf(
    candidates.map(({ name }) => name),
    MOST_GRADED,
  );
  const note =
    `Your ${species} could be any of ${names}. The best result was kept, which is that of ` +
    `${declaration.name} in ${declaration.file.path}. Rename the one that you mean to ${species}.`;
  return { declaration, result, note };
}
