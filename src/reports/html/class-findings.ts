import type { CheckResult, SubmissionResult } from "../../grading/result";
import { groupBy } from "../../order";
import { counted } from "../../wording";
import { grouped, isNews, titleOf } from "../terminal";
import { badge, evidenceOf } from "./evidence";
import { type Content, list, type Markup, tag } from "./markup";

export type LinkTo = (student: SubmissionResult) => Markup;

interface Case {
  readonly student: SubmissionResult;
  readonly check: CheckResult;
}

const OPEN_FAULTS = 3;

/** The checks that `keyOf` gives a key, gathered by it, the commonest first. */
function gathered(
  students: readonly SubmissionResult[],
  keyOf: (check: CheckResult) => string | false,
): Case[][] {
  const cases = students.flatMap((student) =>
    student.checks.filter(keyOf).map((check) => ({ student, check })),
  );
  const groups = groupBy(cases, ({ check }) => keyOf(check) || "");
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function clearest(cases: readonly Case[]): Case {
  const length = ({ check }: Case): number => check.counterexample?.length || Infinity;
  return cases.reduce((best, each) => (length(each) < length(best) ? each : best));
}

/** The class by fault, as the grader found it, whatever the TA made of it. */
export function faultsOf(students: readonly SubmissionResult[], linkTo: LinkTo): Content {
  const groups = gathered(
    students,
    ({ id, status, override, diagnosis }) =>
      (override?.original.status ?? status) === "failed" && `${id} ${diagnosis ?? ""}`,
  );
  if (groups.length === 0) return tag("p", {}, "No check failed.");
  return groups.map((cases, index) => {
    const { student, check } = clearest(cases);
    const title = [
      tag("strong", {}, check.id),
      check.diagnosis && ` ${check.diagnosis}`,
      check.hidden && " (hidden)",
    ];
    return tag(
      "details",
      { open: index < OPEN_FAULTS && "" },
      tag(
        "summary",
        {},
        title,
        tag("span", { class: "quiet" }, ` · ${counted(cases.length, "student")}`),
      ),
      // The students' own pages do not tell what a hidden check found.
      check.hidden
        ? list(cases.map((each) => [linkTo(each.student), ": ", each.check.message]))
        : list(
            cases.map((each) => linkTo(each.student)),
            "inline",
          ),
      tag("p", { class: "quiet" }, "For example, ", linkTo(student), ":"),
      evidenceOf(check),
    );
  });
}

/** The reviews that wait for the TA, with those that have one cause together. */
export function reviewsOf({ checks, total }: SubmissionResult): CheckResult[][] {
  if (total?.points !== undefined) return [];
  return grouped(checks.filter((check) => check.status === "review" && isNews(check)));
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
        evidenceOf(group[0]),
        rowsToAdd(student, group),
      ),
    ),
  );
  const optional = gathered(students, (check) => !isNews(check) && !check.override && check.id);
  return [
    tag(
      "p",
      {},
      items.length > 0
        ? "Settle each with a row in the overrides file, and grade again."
        : "Nothing waits for a decision.",
    ),
    items,
    optional.map((cases) =>
      tag(
        "details",
        {},
        tag(
          "summary",
          {},
          `Optional, no points: ${cases[0].check.id}`,
          tag("span", { class: "quiet" }, ` · ${counted(cases.length, "student")}`),
        ),
        tag("p", {}, cases[0].check.message),
        list(cases.map(({ student, check }) => [linkTo(student), " ", check.notes?.join(" ")])),
      ),
    ),
  ];
}
