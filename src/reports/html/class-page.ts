import { meanOf } from "../../contest/intervals";
import type { Result, SubmissionResult } from "../../grading/result";
import { isSettled, overridesOf, rounded } from "../../grading/scoring";
import { by, groupBy } from "../../order";
import { counted, listOf } from "../../wording";
import { statusOf } from "../grades-csv";
import { failedIds } from "../terminal";
import { badge } from "./check-details";
import { evidenceOf } from "./class-evidence";
import { faultsOf, type LinkTo, queueOf, reviewsOf } from "./class-faults";
import { overridesTable } from "./class-overrides";
import { distributionOf } from "./distribution";
import { type Markup, type Content, list, page, scrolling, section, table, tag } from "./markup";

function remarksOn(student: SubmissionResult): string {
  const { late, lateness, missing, partners, kept } = student;
  const overrides = overridesOf(student).map(([, override]) => override);
  // Everyone has marks for the checks that a person marks.
  const unusual =
    overrides.length - student.checks.filter((one) => one.manual && one.override).length;
  return [
    missing && "no work",
    late && (lateness ? `${counted(lateness.days, "day")} late (−${lateness.points})` : "late"),
    partners && `with ${listOf(partners)}`,
    unusual > 0 && counted(unusual, "override"),
    overrides.some(({ undecided }) => undecided) && "markers must settle",
    overrides.some(({ stale }) => stale) && "changed since an override",
    kept && "earlier result kept",
  ]
    .filter(Boolean)
    .join(", ");
}

function shownName({ rosterName, name }: SubmissionResult): string | undefined {
  return rosterName ?? name;
}

function settledScores(students: readonly SubmissionResult[]): number[] {
  return students.filter(isSettled).map(({ score }) => score ?? 0);
}

function sectionsOf(students: readonly SubmissionResult[]): Content {
  const sections = [...groupBy(students, ({ section = "" }) => section)].sort(by(([name]) => name));
  const rows = sections.map(([name, own]) => {
    const scores = settledScores(own);
    return [
      name || "(none)",
      own.length,
      scores.length,
      scores.length > 0 && rounded(meanOf(scores)),
    ];
  });
  return rows.length > 1 && table("Sections", ["Section", "Students", "Settled", "Mean"], rows);
}

function studentsTable(
  students: readonly SubmissionResult[],
  linkTo: (student: SubmissionResult, text: string) => Markup,
): Content {
  const hasNames = students.some(shownName);
  const hasSections = students.some(({ section }) => section);
  const heads = [
    "Student",
    hasNames && "Name",
    hasSections && "Section",
    "Score",
    "Status",
    "Failed",
    "Remarks",
  ].filter(Boolean);
  const rows = students.map((student) => {
    const { id, score, pending, checks } = student;
    const status = statusOf(student);
    const failed = failedIds(student);
    const error = checks.find((check) => check.status === "error")?.message;
    return tag(
      "tr",
      {},
      tag("th", { scope: "row" }, linkTo(student, id)),
      hasNames && tag("td", {}, shownName(student)),
      hasSections && tag("td", {}, student.section),
      tag("td", { "data-value": score ?? -1 }, score ?? "none"),
      tag(
        "td",
        {},
        status === "graded"
          ? status
          : badge(
              score === null ? "error" : "review",
              score === null ? status : `${pending} pending`,
            ),
      ),
      tag("td", { "data-value": failed.length }, failed.join(", ")),
      tag("td", {}, [remarksOn(student), error].filter(Boolean).join(", ")),
    );
  });
  const head = tag(
    "tr",
    {},
    heads.map((name) => tag("th", { scope: "col" }, tag("button", { type: "button" }, name))),
  );
  return [
    tag(
      "p",
      {},
      tag("label", {}, "Filter ", tag("input", { type: "search", id: "filter" })),
      " ",
      tag("output", { id: "shown", class: "quiet" }),
    ),
    scrolling(
      "Students",
      tag("table", { id: "class" }, tag("thead", {}, head), tag("tbody", {}, rows)),
    ),
  ];
}

/** The TA's page. `fileNames` has each student's page, and `warnings` what needs attention. */
export function classPage(
  { assignment, seed, shard, notes = [], submissions }: Result,
  fileNames: ReadonlyMap<string, string>,
  warnings: readonly string[],
): string {
  const link = ({ id }: SubmissionResult, text: string): Markup =>
    tag("a", { href: `students/${fileNames.get(id)}.html` }, text);
  const linkTo: LinkTo = (student) =>
    link(student, shownName(student) ? `${shownName(student)} (${student.id})` : student.id);
  const sections: [id: string, title: string, content: Content][] = [
    ["attention", "Needs attention", list(warnings, "text")],
    [
      "scores",
      "Scores",
      [
        distributionOf(settledScores(submissions), submissions.at(0)?.maxScore ?? 0),
        sectionsOf(submissions),
      ],
    ],
    ["students", "Students", studentsTable(submissions, link)],
    ["faults", "Faults", faultsOf(submissions, linkTo)],
    [
      "review",
      `Review queue (${submissions.flatMap(reviewsOf).length})`,
      queueOf(submissions, linkTo),
    ],
    ["evidence", "Evidence", evidenceOf(submissions, linkTo)],
    ["overrides", "Overrides", overridesTable(submissions, linkTo)],
    ["notes", "Notes", list(notes, "text")],
  ];
  const shown = sections.filter(([, , content]) => content);
  const part = shard && ` · part ${shard.index} of ${shard.count}`;
  return page(
    `${assignment}: class report`,
    [
      tag(
        "header",
        {},
        tag(
          "p",
          { class: "quiet" },
          `Class report · ${counted(submissions.length, "submission")} · seed ${seed}`,
          part,
        ),
        tag("h1", {}, assignment),
        tag(
          "nav",
          {},
          list(
            shown.map(([id, title]) => tag("a", { href: `#${id}` }, title)),
            "inline",
          ),
        ),
      ),
      shown.map(([id, title, content]) => section(id, title, content)),
    ],
    { interactive: true },
  );
}
