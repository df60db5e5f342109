import type { LineComment, Rubric, RubricItem, SubmissionResult } from "../grading/result";
import { by, groupBy } from "../order";
import { someOf } from "../wording";
import type { Entry, MarksFile } from "./marks-file";
import { type Criterion, type Decision, decisionOf, type Opinion } from "./opinions";
import { ADJUSTMENT, EVERYONE, type OverrideRow, placeOfRow, TOTAL } from "./overrides-file";

/** The one adjustment that the marking page offers. */
export const MARKERS_ADJUSTMENT = `${ADJUSTMENT}/marking`;

const STUDENTS_SHOWN = 10;

export type SignedEntry = Entry & { readonly marker: string; readonly from: string };

/** All markers' entries, by student. `ids` are always those of everyone who shares one piece of work. */
export class Markers {
  private readonly entries: ReadonlyMap<string, SignedEntry[]>;

  constructor(
    files: readonly MarksFile[] = [],
    private readonly rubric: Rubric = {},
  ) {
    const all = files.flatMap(({ file, marker, entries }) =>
      entries.map((entry) => ({ ...entry, marker, from: file })),
    );
    this.entries = groupBy(all, ({ student }) => student);
  }

  get students(): string[] {
    return [...this.entries.keys()];
  }

  entriesOn(ids: readonly string[]): SignedEntry[] {
    return ids.flatMap((id) => this.entries.get(id) ?? []);
  }

  opinionsOn(ids: readonly string[]): Opinion[] {
    return this.entriesOn(ids).flatMap((entry) => ("check" in entry ? entry : []));
  }

  itemsOf(check: string): readonly RubricItem[] {
    return this.rubric[check] ?? [];
  }

  criteriaOf({ checks, maxScore }: SubmissionResult): Criterion[] {
    return [...checks, { id: TOTAL, maxScore }, { id: MARKERS_ADJUSTMENT, maxScore: 0 }].map(
      ({ id, maxScore }) => ({ id, maxScore, items: this.itemsOf(id) }),
    );
  }

  /** By criterion, for those that have an opinion. */
  decisionsOn(work: SubmissionResult, ids: readonly string[]): Map<string, Decision> {
    const opinions = groupBy(this.opinionsOn(ids), ({ check }) => check);
    return new Map(
      this.criteriaOf(work).flatMap((criterion) => {
        const own = opinions.get(criterion.id);
        return own ? [[criterion.id, decisionOf(own, criterion, work.digest)] as const] : [];
      }),
    );
  }

  commentsOn({ digest }: SubmissionResult, ids: readonly string[]): LineComment[] {
    const comments = this.entriesOn(ids).flatMap((entry): LineComment[] => {
      if (!("text" in entry)) return [];
      const { file, line, source, text, marker, work } = entry;
      return [{ file, line, source, text, marker, ...(work !== digest && { stale: true }) }];
    });
    return comments.sort((a, b) => a.line - b.line).sort(by(({ file }) => file));
  }
}

/** Turns the markers' decisions into rows like those of an overrides file, and notes what is amiss. */
export class MarkersRows {
  private readonly doubts = new Set<string>();
  private readonly changed = new Set<string>();
  private readonly seen = new Set<string>();

  constructor(readonly markers: Markers) {}

  /** `typed` are the overrides that count for the student. The student's own win over the markers. */
  rowsFor(
    work: SubmissionResult,
    ids: readonly string[],
    typed: readonly OverrideRow[],
  ): OverrideRow[] {
    ids.forEach((id) => this.seen.add(id));
    const decisions = this.markers.decisionsOn(work, ids);
    for (const { check, from } of this.markers.opinionsOn(ids)) {
      if (!decisions.has(check))
        this.doubts.add(
          `The marks for ${check} in ${from} are not applied: there is no such check.`,
        );
    }
    return [...decisions].flatMap(([check, decision]): OverrideRow[] => {
      const { standing, points, comment, undecided, stale } = decision;
      if (standing.length === 0) return [];
      const marker = [...new Set(standing.map((one) => one.marker))].join(", ");
      const winner = typed.find(
        (row) =>
          row.student !== EVERYONE &&
          row.check === check &&
          !row.atLeast &&
          row.points !== undefined,
      );
      if (winner && (undecided || (points ?? winner.points) !== winner.points)) {
        this.doubts.add(
          `${placeOfRow(winner)} counts for ${work.id}'s ${check}, and not the mark by ${marker}.`,
        );
        return [];
      }
      if (undecided) this.doubts.add(`Settle ${work.id}'s ${check} in review: ${undecided}`);
      else if (stale) this.changed.add(work.id);
      const row = { file: standing[0].from, line: 1, student: work.id, check, comment, marker };
      return [{ ...row, ...(!winner && { points }), marked: { stale, undecided } }];
    });
  }

  /** With `isPart`, a student who was not seen may be in another part of the run. */
  warnings(isPart: boolean): string[] {
    const unknown = isPart ? [] : this.markers.students.filter((id) => !this.seen.has(id));
    const says = (ids: readonly string[], text: (students: string) => string): string[] =>
      ids.length > 0 ? [text(someOf(ids, STUDENTS_SHOWN))] : [];
    return [
      ...this.doubts,
      ...says(
        [...this.changed],
        (ids) =>
          `The work of ${ids} has changed since it was marked. The marks still count. Confirm them in review.`,
      ),
      ...says(
        unknown,
        (ids) => `The markers' files have marks for ${ids}, whose work is not here.`,
      ),
    ];
  }
}
