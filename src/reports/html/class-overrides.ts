import type { Override, SubmissionResult } from "../../grading/result";
import { overridesOf } from "../../grading/scoring";
import { groupBy } from "../../order";
import { counted } from "../../wording";
import type { LinkTo } from "./class-faults";
import { type Content, list, table, tag } from "./markup";

const MOST_LISTED = 3;

interface Decision {
  readonly student: SubmissionResult;
  readonly check: string;
  readonly override: Override;
}

function pointsOf({ student, check, override: { points } }: Decision): string {
  if (points === undefined) return "";
  const marked = student.checks.find(({ id }) => id === check);
  if (!marked && check !== "total") return points > 0 ? `+${points}` : `${points}`;
  return `${points}/${(marked ?? student).maxScore}`;
}

/** Each override with its comment and marker. One that many students share is listed once. */
export function overridesTable(students: readonly SubmissionResult[], linkTo: LinkTo): Content {
  const decisions = students.flatMap((student) =>
    overridesOf(student).map(([check, override]): Decision => ({ student, check, override })),
  );
  const groups = groupBy(
    decisions,
    ({ check, override: { points, comment, marker, stale, undecided } }) =>
      JSON.stringify([check, points, comment, marker, stale, undecided]),
  );
  const rows = [...groups.values()].map((same) => {
    const [{ check, override }] = same;
    const links = list(
      same.map(({ student }) => linkTo(student)),
      "inline",
    );
    return [
      same.length <= MOST_LISTED
        ? links
        : tag("details", {}, tag("summary", {}, counted(same.length, "student")), links),
      check,
      pointsOf(same[0]),
      [
        tag("span", { class: "text" }, override.comment),
        override.undecided && tag("p", { class: "review" }, `Not settled: ${override.undecided}`),
        override.stale && tag("p", { class: "review" }, "The work has changed since."),
      ],
      override.marker,
    ];
  });
  return (
    rows.length > 0 && table("Overrides", ["Student", "Check", "Points", "Comment", "Marker"], rows)
  );
}
