import { closest } from "fastest-levenshtein";
import { quote } from "../wording";
import { type Directory, doubtAbout, labelOf, type Person } from "./directory";
import { lookup } from "./lookup";
import {
  ADJUSTMENT,
  adjustmentName,
  EVERYONE,
  isAdjustment,
  type OverrideRow,
  placeOfRow,
  TOTAL,
} from "./overrides-file";
import { errorAt, keyOf } from "./sheet";

export type Subject = Person | typeof EVERYONE;

/** The TA's rows, by whom and what they are about. A row's `check` is then spelled as in results. */
export class OverrideIndex {
  readonly warnings: string[] = [];
  private readonly rows = new Map<Subject, OverrideRow[]>();

  /** With `isPart`, a student who is not found may be in another part of the run. */
  constructor(
    rows: readonly OverrideRow[],
    directory: Directory,
    checks: readonly string[],
    isPart: boolean,
  ) {
    const ids = [...checks, TOTAL, ADJUSTMENT];
    const checksNamed = lookup(ids, (id) => [id], [(id) => id, keyOf]);
    for (const row of rows) {
      const found: Subject[] = row.student === EVERYONE ? [EVERYONE] : directory.find(row.student);
      const name = adjustmentName(row.check);
      const named = name ? [`${ADJUSTMENT}/${name}`] : checksNamed(row.check);
      if (found.length !== 1) {
        if (found.length > 0 || !isPart)
          this.skip(row, doubtAbout(row.student, directory.find(row.student)));
      } else if (named.length !== 1) {
        const nearest = row.check === EVERYONE ? TOTAL : closest(row.check, ids);
        this.skip(row, `there is no check ${quote(row.check)}. The nearest is ${nearest}.`);
      } else {
        this.add(found[0], { ...row, check: named[0] });
        const other = directory.participantBehind(row.student);
        if (other) {
          this.warnings.push(
            `${placeOfRow(row)} is applied to the Moodle group whose id is ${row.student}, and not to ${labelOf(other)}. Write a name to be sure.`,
          );
        }
      }
    }
  }

  about(subject: Subject): readonly OverrideRow[] {
    return this.rows.get(subject) ?? [];
  }

  skip(row: OverrideRow, cause: string): void {
    this.warnings.push(`${placeOfRow(row)} was not applied: ${cause}`);
  }

  private add(subject: Subject, row: OverrideRow): void {
    const twin = this.about(subject).find((other) => isSameDecision(other, row));
    if (twin && (twin.points !== row.points || twin.comment !== row.comment)) {
      const place = twin.file === row.file ? `line ${twin.line}` : placeOfRow(twin);
      const advice = isAdjustment(row.check)
        ? `, or give each a name of its own, such as ${ADJUSTMENT}/late`
        : "";
      throw errorAt(
        row,
        row.line,
        `${place} also overrides ${row.check} for ${row.student}. Keep one of them${advice}.`,
      );
    }
    this.rows.set(subject, [...this.about(subject).filter((other) => other !== twin), row]);
  }
}

export function isSameDecision(one: OverrideRow, other: OverrideRow): boolean {
  return one.check.toLowerCase() === other.check.toLowerCase() && one.atLeast === other.atLeast;
}
