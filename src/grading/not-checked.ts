import { counted, someOf } from "../wording";
import type { Assignment } from "./assignment";
import type { SubmissionResult } from "./result";
import { hiddenNote, withoutMentionOf } from "./scoring";

/* What a result says of the checks that a students' version of the assignment leaves out. */

function partOf(id: string): string {
  return id.split("/")[0];
}

/** `examined` holds the id of every verdict that was reached. `isWhole` is false for one file of several. */
export function withNotChecked(
  result: SubmissionResult,
  { checks, notChecked: all, unnamedChecks }: Assignment,
  examined: readonly string[],
  isWhole: boolean,
): SubmissionResult {
  if (all.length + unnamedChecks === 0) return result;
  const leftOut = examined.filter((id) => !checks.some((check) => check.id === id));
  const notChecked = all
    .filter(({ id }) => isWhole || examined.some((one) => partOf(one) === partOf(id)))
    .map(({ id, points }) => ({ id, maxScore: points }));
  const notes = [
    ...result.notes,
    ...notChecked.map(
      ({ id, maxScore }) =>
        `${id.replace("/", " ")}: not checked here. The course staff check it, for ${counted(maxScore, "point")}.`,
    ),
    ...(isWhole && unnamedChecks > 0 ? [hiddenNote(unnamedChecks)] : []),
  ];
  return {
    ...withoutMentionOf(result, leftOut),
    notes,
    ...(notChecked.length > 0 && { notChecked }),
  };
}

/** For a TA who grades a class with a file that is meant for students. */
export function warningsOn({ name, notChecked, unnamedChecks }: Assignment): string[] {
  const names = notChecked.map(({ id }) => id);
  if (unnamedChecks > 0) names.push(counted(unnamedChecks, "hidden check"));
  if (names.length === 0) return [];
  return [
    `These marks leave out ${someOf(names)}, because this file of ${name} is a version for students. ` +
      "For final marks, grade with the staff's file.",
  ];
}
