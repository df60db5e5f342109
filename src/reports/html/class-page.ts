import type { Result, SubmissionResult } from "../../grading/result";
import { counted } from "../../wording";
import { statusOf } from "../grades-csv";
import { failedIds } from "../terminal";
import { faultsOf, type LinkTo, queueOf, reviewsOf } from "./class-faults";
import { distributionOf } from "./distribution";
import { badge } from "./check-details";
import { type Content, list, type Markup, page, scrolling, section, tag } from "./markup";

function remarksOn({ checks, total, adjustment, late, kept }: SubmissionResult): string {
  const overrides = [...checks.map(({ override }) => override), total, adjustment].filter(Boolean);
  return [
    late && "late",
    overrides.length > 0 && counted(overrides.length, "override"),
    overrides.some((override) => override?.stale) && "changed since an override",
    kept && "earlier result kept",
  ]
    .filter(Boolean)
    .join(", ");
}

function tableOf(
  students: readonly SubmissionResult[],
  linkTo: (student: SubmissionResult, text: string) => Markup,
): Content {
  const hasNames = students.some(({ name }) => name !== undefined);
  const heads = ["Student", ...(hasNames ? ["Name"] : []), "Score", "Status", "Failed", "Remarks"];
  const rows = students.map((student) => {
    const { id, name, score, pending, checks } = student;
    const status = statusOf(student);
    const failed = failedIds(student);
    const error = checks.find((check) => check.status === "error")?.message;
    return tag(
      "tr",
      {},
      tag("th", { scope: "row" }, linkTo(student, id)),
      hasNames && tag("td", {}, name),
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
    link(student, student.name ? `${student.name} (${student.id})` : student.id);
  const settled = submissions.flatMap(({ score, pending }) =>
    score === null || pending > 0 ? [] : [score],
  );
  const errors = submissions.filter(({ score }) => score === null).length;
  const attention = [
    ...(errors > 0
      ? [`The grader failed on ${counted(errors, "submission")}. The table has the cause.`]
      : []),
    ...warnings,
  ];
  const sections: [id: string, title: string, content: Content][] = [
    ["attention", "Needs attention", list(attention, "text")],
    ["scores", "Scores", distributionOf(settled, submissions.at(0)?.maxScore ?? 0)],
    ["students", "Students", tableOf(submissions, link)],
    ["faults", "Faults", faultsOf(submissions, linkTo)],
    [
      "review",
      `Review queue (${submissions.flatMap(reviewsOf).length})`,
      queueOf(submissions, linkTo),
    ],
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
