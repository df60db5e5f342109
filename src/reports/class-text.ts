import type { Result, SubmissionResult } from "../grading/result";
import { groupBy } from "../order";
import { counted, someOf } from "../wording";
import { colors } from "./colors";
import { faultsIn } from "./faults";
import { scoreNotes } from "./marks";
import { columns, oneLine, paragraphs } from "./plain-text";
import { isShownToStudent } from "./student-checks";
import {
  failedIds,
  groupByCause,
  groupLines,
  nameOf,
  noteLines,
  scoreInWords,
  withDimHeading,
} from "./terminal";

const FAULTS_SHOWN = 5;
const CHECKS_SHOWN = 4;
const STUDENTS_SHOWN = 10;

function feedbackLines(result: SubmissionResult): string[] {
  const wrong = result.checks.filter(
    (check) => check.status !== "passed" && isShownToStudent(check),
  );
  const lines = [
    ...groupByCause(wrong).flatMap((group) => groupLines(group, false)),
    ...noteLines(scoreNotes(result)),
  ];
  return lines.length > 0
    ? [colors.bold(`== ${nameOf(result)}: ${scoreInWords(result)}`), ...lines]
    : [];
}

function faultLines(submissions: readonly SubmissionResult[]): string[] {
  const rows = faultsIn(submissions)
    .slice(0, FAULTS_SHOWN)
    .map(({ heading, occurrences }) => [
      `  ${counted(occurrences.length, "student")}`,
      oneLine(heading),
    ]);
  return rows.length > 0 ? [colors.bold("Commonest faults"), ...columns(rows)] : [];
}

/** Everyone's score and the commonest faults. With `verbose`, each student's feedback comes first. */
export function classText({ submissions, notes = [] }: Result, verbose = false): string {
  if (submissions.length === 0) return "There is nothing to grade yet.\n";
  const rows = submissions.map((result) => [
    nameOf(result),
    scoreInWords(result),
    result.missing
      ? "(no work)"
      : oneLine(someOf(failedIds(result), verbose ? Infinity : CHECKS_SHOWN)),
  ]);
  return paragraphs([
    ...(verbose ? submissions.map(feedbackLines) : []),
    withDimHeading(columns([["submission", "score", "failed"], ...rows])),
    faultLines(submissions),
    noteLines(notes),
  ]);
}

/** The grader's errors and the reviews that hold grades back, each cause once. */
export function attentionIn({ submissions }: Result): string[] {
  const causeOf = ({ score, pending, checks }: SubmissionResult): string => {
    if (score === null) {
      return `The grader failed: ${checks.find(({ status }) => status === "error")?.message}`;
    }
    // Markers who disagree have a warning of their own.
    const open = checks.filter(
      ({ status, maxScore, override }) =>
        status === "review" && maxScore > 0 && !override?.undecided,
    );
    const unusual = open.find(({ manual }) => !manual);
    if (pending === 0 || open.length === 0) return "";
    return unusual
      ? `A person must decide: ${unusual.message}`
      : `A person must mark ${someOf(open.map(({ id }) => id))}, with "critter-grader review".`;
  };
  return [...groupBy(submissions, (result) => causeOf(result).split("\n")[0])].flatMap(
    ([cause, some]) =>
      cause
        ? `${cause} See ${someOf(
            some.map(({ id }) => id),
            STUDENTS_SHOWN,
          )}.`
        : [],
  );
}
