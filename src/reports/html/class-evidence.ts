import type { SubmissionResult } from "../../grading/result";
import { by, groupBy } from "../../order";
import { counted } from "../../wording";
import { staffNotesOf } from "../student-checks";
import type { LinkTo } from "./class-faults";
import { type Content, list, tag } from "./markup";

/** By check, what was proved, sampled or charged elsewhere, and for whom. */
export function evidenceOf(students: readonly SubmissionResult[], linkTo: LinkTo): Content {
  const all = students.flatMap((student) =>
    student.checks.flatMap((check) =>
      staffNotesOf(check).map((note) => ({ student, id: check.id, note })),
    ),
  );
  const checks = [...groupBy(all, ({ id }) => id)].sort(by(([id]) => id));
  return (
    checks.length > 0 &&
    checks.map(([id, own]) =>
      tag(
        "details",
        {},
        tag(
          "summary",
          {},
          id,
          tag(
            "span",
            { class: "quiet" },
            ` · ${counted(new Set(own.map(({ student }) => student)).size, "student")}`,
          ),
        ),
        [...groupBy(own, ({ note }) => note)].map(([note, some]) => [
          tag("p", {}, note),
          list(
            some.map(({ student }) => linkTo(student)),
            "inline",
          ),
        ]),
      ),
    )
  );
}
