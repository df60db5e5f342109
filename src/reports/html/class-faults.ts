import type { CheckResult, SubmissionResult } from "../../grading/result";
import { counted } from "../../wording";
import { faultsIn, groupChecks, type Occurrence } from "../faults";
import { isShownToStudent } from "../student-checks";
import { groupByCause, titleOf } from "../terminal";
import { badge, detailsOf } from "./check-details";
import { type Markup, type Content, list, tag } from "./markup";

export type LinkTo = (student: SubmissionResult) => Markup;

const OPEN_FAULTS = 3;

function clearest(occurrences: readonly Occurrence[]): Occurrence {
  const length = ({ check }: Occurrence): number => check.counterexample?.length || Infinity;
  return occurrences.reduce((best, each) => (length(each) < length(best) ? each : best));
}

export function faultsOf(students: readonly SubmissionResult[], linkTo: LinkTo): Content {
  const faults = faultsIn(students);
  if (faults.length === 0) return tag("p", {}, "No check failed.");
  return faults.map(({ heading, occurrences }, index) => {
    const { student, check } = clearest(occurrences);
    const title = [tag("strong", {}, heading), check.hidden && " (hidden)"];
    return tag(
      "details",
      { open: index < OPEN_FAULTS && "" },
      tag(
        "summary",
        {},
        title,
        tag("span", { class: "quiet" }, ` · ${counted(occurrences.length, "student")}`),
      ),
      // The students' own pages do not tell what a hidden check found.
      check.hidden
        ? list(occurrences.map((each) => [linkTo(each.student), ": ", each.check.message]))
        : list(
            occurrences.map((each) => linkTo(each.student)),
            "inline",
          ),
      tag("p", { class: "quiet" }, "For example, ", linkTo(student), ":"),
      detailsOf(check),
    );
  });
}

/** Everyone has these to be marked, so they are listed by check and not by student. */
function isRoutine({ status, manual, diagnosis, override }: CheckResult): boolean {
  return status === "review" && manual === true && !diagnosis && !override?.undecided;
}

/** The reviews that wait for the TA, with those that have one cause together. */
export function reviewsOf({ checks, total, sharedFrom }: SubmissionResult): CheckResult[][] {
  if (total?.points !== undefined || sharedFrom) return [];
  return groupByCause(
    checks.filter(
      (check) => check.status === "review" && isShownToStudent(check) && !isRoutine(check),
    ),
  );
}

function rowsToAdd(student: SubmissionResult, group: readonly CheckResult[]): Content {
  const id = /[",\n]/.test(student.id) ? `"${student.id.replaceAll('"', '""')}"` : student.id;
  const open =
    group.length === student.checks.length ? [{ id: "total", maxScore: student.maxScore }] : group;
  return list(
    open.map((check) => [
      tag("code", {}, `${id},${check.id},`),
      ` and 0 to ${check.maxScore} points`,
    ]),
    "quiet",
  );
}

export function queueOf(students: readonly SubmissionResult[], linkTo: LinkTo): Content {
  const items = students.flatMap((student) =>
    reviewsOf(student).map((group) =>
      tag(
        "article",
        {},
        tag("h3", {}, badge("review"), " ", linkTo(student), ` ${titleOf(group)}`),
        group[0].override?.undecided
          ? tag("p", {}, group[0].override.undecided)
          : detailsOf(group[0]),
        rowsToAdd(student, group),
      ),
    ),
  );
  const routine = groupChecks(
    students.filter(({ total, sharedFrom }) => total?.points === undefined && !sharedFrom),
    (check) => (isShownToStudent(check) ? isRoutine(check) : !check.override) && check.id,
  );
  const waits = items.length > 0 || routine.some(([{ check }]) => check.maxScore > 0);
  return [
    tag(
      "p",
      {},
      waits
        ? 'Settle these with "critter-grader review", or add rows to the overrides file and grade again.'
        : "Nothing waits for a decision.",
    ),
    items,
    routine.map((occurrences) =>
      tag(
        "details",
        {},
        tag(
          "summary",
          {},
          `${occurrences[0].check.maxScore > 0 ? "To mark" : "Optional, no points"}: ${occurrences[0].check.id}`,
          tag("span", { class: "quiet" }, ` · ${counted(occurrences.length, "student")}`),
        ),
        tag("p", {}, occurrences[0].check.message),
        list(
          occurrences.map(({ student, check }) => [linkTo(student), " ", check.notes?.join(" ")]),
        ),
      ),
    ),
  ];
}
