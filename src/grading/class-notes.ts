import { groupBy } from "../order";
import { counted, someOf } from "../wording";
import type { SubmissionResult } from "./result";

const MOST_NAMED = 10;

function idsOf(submissions: readonly SubmissionResult[]): string {
  return someOf(
    submissions.map(({ id }) => id),
    MOST_NAMED,
  );
}

/** One student may have strayed. Two or more suggest that the course uses that edition. */
function editionWarnings(submissions: readonly SubmissionResult[]): string[] {
  const strays = submissions.filter(({ otherEdition }) => otherEdition !== undefined);
  return [...groupBy(strays, ({ otherEdition = "" }) => otherEdition)]
    .filter(([, group]) => group.length > 1)
    .map(
      ([other, group]) =>
        `Check the edition. ${counted(group.length, "student")} failed checks by calling methods of ` +
        `${other}, because this run uses ${group[0].edition}: ${idsOf(group)}. ` +
        `If your course's simulator is ${other}, grade again with --edition ${other}.`,
    );
}

function flagNotes(submissions: readonly SubmissionResult[]): string[] {
  const flags = new Set(submissions.flatMap((one) => one.flags ?? []));
  return [...flags].map(
    (flag) => `${flag} See ${idsOf(submissions.filter((one) => one.flags?.includes(flag)))}.`,
  );
}

/** What the TA should know about a whole class's results. */
export function classNotes(submissions: readonly SubmissionResult[]): string[] {
  return [...editionWarnings(submissions), ...flagNotes(submissions)];
}
