import type { CheckResult, Override, SubmissionResult } from "../grading/result";
import { adjusted, rounded, totalsOf } from "../grading/scoring";
import { counted, someOf } from "../wording";
import {
  ADJUSTMENT,
  adjustmentName,
  EVERYONE,
  isAdjustment,
  type OverrideRow,
  placeOfRow,
  TOTAL,
} from "./overrides-file";
import type { Witness } from "./witness";

/** The mark that a row would replace. */
interface Mark {
  readonly check: string;
  readonly score: number;
  readonly maxScore: number;
  readonly status?: CheckResult["status"];
}

/** What a row for everyone did that its writer may not have meant, and to whom. */
interface Effects {
  readonly lowered: string[];
  readonly untried: string[];
  readonly replaced: string[];
}

function checkWith(check: CheckResult, override: Override | undefined): CheckResult {
  if (!override) return check;
  const { status, score, maxScore } = check;
  const { points } = override;
  const marked = { ...check, override: { ...override, original: { status, score } } };
  if (override.undecided && status !== "error") return { ...marked, status: "review", score: 0 };
  if (points === undefined) return marked;
  return {
    ...marked,
    status: points >= rounded(maxScore) ? "passed" : "failed",
    score: Math.min(points, maxScore),
  };
}

/** Applies the TA's rows to the grader's own marks, a student at a time. */
export class Overrider {
  private readonly doubts: string[] = [];
  private readonly effects = new Map<OverrideRow, Effects>();

  constructor(private readonly witness: Witness) {}

  /** `rows` are all that count for this student: those for everyone, and the student's own. */
  apply(result: SubmissionResult, rows: readonly OverrideRow[]): SubmissionResult {
    if (rows.length === 0) return result;
    const decide = (mark: Mark): Override | undefined =>
      this.decide(
        result,
        mark,
        rows.filter(({ check }) => check === mark.check),
      );
    const checks = result.checks.map((check) =>
      checkWith(check, decide({ ...check, check: check.id })),
    );
    const sums = totalsOf(checks);
    const status = result.score === null ? "error" : sums.pending > 0 ? "review" : undefined;
    const total = decide({ check: TOTAL, score: sums.score ?? 0, maxScore: sums.maxScore, status });
    const adjustment = decide({ check: ADJUSTMENT, score: 0, maxScore: 0 });
    const adjustments = rows.flatMap((row) => {
      const name = adjustmentName(row.check);
      const override =
        name && this.decide(result, { check: row.check, score: 0, maxScore: 0 }, [row]);
      return override ? [{ name, ...override }] : [];
    });
    const added = [adjustment, ...adjustments].reduce((sum, one) => sum + (one?.points ?? 0), 0);
    return {
      ...result,
      ...sums,
      ...(total?.points !== undefined && { pending: 0 }),
      ...([total, ...adjustments].some((one) => one?.undecided) && { pending: sums.maxScore }),
      score: adjusted(total?.points ?? sums.score, added),
      checks,
      ...(total && { total }),
      ...(adjustment && { adjustment }),
      ...(adjustments.length > 0 && { adjustments }),
    };
  }

  warnings(): string[] {
    const ofEveryone = [...this.effects].flatMap(([row, { lowered, untried, replaced }]) => {
      const says = (ids: readonly string[], text: (students: string) => string): string[] =>
        ids.length > 0 ? [`${placeOfRow(row)} ${text(counted(ids.length, "student"))}`] : [];
      const advice = isAdjustment(row.check)
        ? ""
        : ` To only raise marks, write "at least ${row.points}".`;
      return [
        ...says(lowered, (students) => `lowers the mark of ${students}.${advice}`),
        ...says(
          untried,
          (students) =>
            `gives points to ${students} whose ${row.check} was not tried: ${someOf(untried)}.`,
        ),
        ...says(
          replaced,
          (students) =>
            `does not count for ${students} whose own adjustment replaces it: ${someOf(replaced)}. To add them up, give one a name, such as ${ADJUSTMENT}/bonus.`,
        ),
      ];
    });
    return [...this.doubts, ...ofEveryone];
  }

  private decide(
    result: SubmissionResult,
    mark: Mark,
    all: readonly OverrideRow[],
  ): Override | undefined {
    const undecided = all.find(({ marked }) => marked?.undecided);
    if (undecided) return { marker: undecided.marker, undecided: undecided.marked?.undecided };
    const isOwn = ({ student }: OverrideRow): boolean => student !== EVERYONE;
    // Nobody has looked at this student's work, so a row for everyone does not settle an error.
    const rows = mark.status === "error" ? all.filter(isOwn) : all;
    const exact = rows.filter(({ atLeast, points }) => !atLeast && points !== undefined);
    let decisive = exact.find(isOwn) ?? exact.at(0);
    const isOpen = mark.status === "review" || mark.status === "error";
    for (const floor of rows.filter(({ atLeast }) => atLeast)) {
      const { points = 0 } = floor;
      // An open mark could be higher than any floor but full points.
      if (
        !decisive && isOpen
          ? points >= rounded(mark.maxScore)
          : points > (decisive?.points ?? mark.score)
      )
        decisive = floor;
      else if (!decisive && isOpen && isOwn(floor))
        this.doubts.push(
          `${placeOfRow(floor)} does not settle ${mark.check} for ${result.id}. Give the points themselves.`,
        );
    }
    this.noteEffects(result.id, mark, exact, decisive);

    const ownHasPoints = exact.some(isOwn);
    const shown = rows.filter(
      (row) => row === decisive || isOwn(row) || (row.points === undefined && !ownHasPoints),
    );
    const comments = [...new Set(shown.flatMap(({ comment }) => comment ?? []))];
    if (!decisive && comments.length === 0) return undefined;
    const stale = shown.filter(
      (row) => row.marked?.stale ?? (isOwn(row) && this.witness.isStale(row, result)),
    );
    for (const row of stale.filter(({ marked }) => !marked)) {
      this.doubts.push(
        `${result.id}'s submission has changed since the override of ${mark.check} (${placeOfRow(row)}). It still counts. Edit its points or comment to confirm it, or remove it.`,
      );
    }
    const marker = [...new Set(shown.flatMap((row) => row.marker ?? []))].join(", ");
    return {
      ...(decisive && { points: decisive.points }),
      ...(comments.length > 0 && { comment: comments.join("\n") }),
      ...(stale.length > 0 && { stale: true }),
      ...(marker && { marker }),
    };
  }

  private noteEffects(
    id: string,
    mark: Mark,
    exact: readonly OverrideRow[],
    decisive?: OverrideRow,
  ): void {
    const note = (row: OverrideRow, effect: keyof Effects): void => {
      const effects = this.effects.get(row) ?? { lowered: [], untried: [], replaced: [] };
      effects[effect].push(id);
      this.effects.set(row, effects);
    };
    const shared = exact.find(({ student }) => student === EVERYONE);
    if (shared && shared !== decisive && mark.check === ADJUSTMENT) note(shared, "replaced");
    if (decisive?.student !== EVERYONE) return;
    const { points = 0 } = decisive;
    if (points < mark.score) note(decisive, "lowered");
    else if (points > 0 && mark.status === "blocked") note(decisive, "untried");
  }
}
