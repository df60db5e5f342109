import type { RubricItem } from "../grading/result";
import { pointsOfItems } from "../grading/rubric";
import { rounded } from "../grading/scoring";
import { hashOf } from "../hash";
import { distinctBy } from "../order";
import { listOf, quote } from "../wording";
import type { Mark } from "./marks-file";
import { isAdjustment } from "./overrides-file";

/** One marker's entry for one check of one student. */
export interface Opinion extends Mark {
  readonly marker: string;
  /** The marker's file. */
  readonly from: string;
}

/** What the markers mark: a check, the total or an adjustment. */
export interface Criterion {
  readonly id: string;
  readonly maxScore: number;
  readonly items: readonly RubricItem[];
}

/** What all the opinions on one criterion come to. */
export interface Decision {
  /** The opinions that no marker has replaced. */
  readonly standing: readonly Opinion[];
  /** Absent while it is undecided, or if there are only comments. */
  readonly agreed?: Opinion;
  readonly points?: number;
  /** For the student: the items' comments, and then the markers' own. */
  readonly comment?: string;
  /** Why the opinions give no mark. */
  readonly undecided?: string;
  /** No marker has seen the work as it is now. */
  readonly stale: boolean;
}

/** It changes with the mark, so a marker who marks again after being replaced is heard again. */
export function idOfOpinion({
  marker,
  student,
  items,
  points,
  replaces,
}: Omit<Opinion, "from">): string {
  return hashOf([marker, student, items, points, replaces]).slice(0, 10);
}

export function givesPoints({ items, points }: Mark): boolean {
  return items !== undefined || points !== undefined;
}

function chosenIn({ items = [] }: Mark, criterion: Criterion): RubricItem[] {
  return criterion.items.filter(({ id }) => items.includes(id));
}

function pointsIn(mark: Mark, criterion: Criterion): number {
  const { items, maxScore } = criterion;
  return rounded(mark.points ?? pointsOfItems(chosenIn(mark, criterion), items, maxScore));
}

/** The rubric or the points may have changed since the mark was made. */
function faultIn({ items, points }: Mark, criterion: Criterion): string | undefined {
  const gone = items?.find((id) => !criterion.items.some((item) => item.id === id));
  if (gone !== undefined) return `chose ${quote(gone)}, which is not in the rubric`;
  if (points === undefined)
    return criterion.items.length === 0 ? "marked by a rubric that is gone" : undefined;
  const fits = isAdjustment(criterion.id) || (points >= 0 && points <= rounded(criterion.maxScore));
  return fits ? undefined : `gave ${points}, but it is out of ${criterion.maxScore}`;
}

/** "Ana gave 1.5 (teamwork and patience)" */
export function opinionInWords(opinion: Opinion, criterion: Criterion): string {
  const { marker, items = [] } = opinion;
  if (!givesPoints(opinion)) return `${marker} commented`;
  const chosen = items.length > 0 ? ` (${listOf(items)})` : "";
  return `${marker} ${faultIn(opinion, criterion) ?? `gave ${pointsIn(opinion, criterion)}${chosen}`}`;
}

function itemComments(mark: Mark, criterion: Criterion): string[] {
  const counts = mark.points === undefined && criterion.maxScore > 0;
  return chosenIn(mark, criterion).map(({ id, points, comment = id }) =>
    counts && points !== 0 ? `${comment} (${points > 0 ? "+" : ""}${points})` : comment,
  );
}

/** Markers agree only if they chose the same items, since an item's points may still change. */
export function decisionOf(
  opinions: readonly Opinion[],
  criterion: Criterion,
  digest: string | undefined,
): Decision {
  const replaced = new Set(opinions.flatMap(({ replaces = [] }) => replaces));
  const standing = opinions.filter((one) => !replaced.size || !replaced.has(idOfOpinion(one)));
  const marks = standing.filter(givesPoints);
  const stale =
    standing.length > 0 &&
    (marks.length > 0 ? marks : standing).every(({ work }) => work !== digest);
  const views = distinctBy(marks, ({ items = [], points }) =>
    JSON.stringify([items.toSorted(), points]),
  );
  if (views.length > 1 || marks.some((one) => faultIn(one, criterion))) {
    const undecided = `${listOf(marks.map((one) => opinionInWords(one, criterion)))}.`;
    return { standing, undecided, stale };
  }
  const agreed = marks.at(0);
  const comments = new Set([
    ...(agreed ? itemComments(agreed, criterion) : []),
    ...standing.flatMap(({ comment }) => comment ?? []),
  ]);
  return {
    standing,
    agreed,
    points: agreed && pointsIn(agreed, criterion),
    comment: [...comments].join("\n") || undefined,
    stale,
  };
}
