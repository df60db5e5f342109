import type { CheckResult, LineComment, Override, SubmissionResult } from "../../grading/result";
import { byPart, studentView } from "../../grading/scoring";
import { groupBy } from "../../order";
import { commentPlace, scoreNotes, shownStatus } from "../marks";
import type { Source } from "../store/sources";
import { studentChecks } from "../student-checks";
import { groupByCause, notesOf, pointsOf, scoreInWords, titleOf } from "../terminal";
import { badge, detailsOf } from "./check-details";
import { SourceListing } from "./listing";
import { type Markup, type Content, list, page, scrolling, section, tag } from "./markup";

function overrideNote({ points, comment, undecided }: Override): Content {
  if (undecided) return tag("p", {}, "The course staff have not settled this mark yet.");
  return tag(
    "p",
    { class: "comment text" },
    tag("strong", {}, "From your TA: "),
    points !== undefined &&
      `The points are set to ${points}.${comment?.includes("\n") ? "\n" : " "}`,
    comment,
  );
}

function cardOf(group: readonly CheckResult[], listing: SourceListing): Markup {
  const [check] = group;
  const byHand = check.override?.points !== undefined;
  return tag(
    "article",
    {},
    tag(
      "h3",
      {},
      badge(shownStatus(check), byHand ? "marked by hand" : check.status),
      ` ${titleOf(group)} `,
      tag("span", { class: "quiet" }, pointsOf(group)),
    ),
    check.override && overrideNote(check.override),
    detailsOf({ ...check, notes: notesOf(group) }, listing.linkTo),
  );
}

function commentOf(comment: LineComment, listing: SourceListing): Content {
  const href = !comment.stale && listing.linkTo(comment);
  return [
    tag(
      "p",
      {},
      tag(href ? "a" : "span", { href, class: "place" }, commentPlace(comment)),
      comment.source && [" · ", tag("code", {}, comment.source)],
    ),
    tag("p", { class: "comment text" }, comment.text),
  ];
}

/** One fault leaves the same note on several checks that pass. */
function byNotes(checks: readonly CheckResult[]): CheckResult[][] {
  const groups = groupBy(checks, (check) =>
    check.override
      ? check.id
      : JSON.stringify([check.id.split("/")[0], check.message, notesOf([check])]),
  );
  return [...groups.values()];
}

function summaryOf(checks: readonly CheckResult[]): Markup {
  const rows = [...byPart(checks)].map(([part, own]) =>
    tag(
      "tr",
      {},
      tag("th", { scope: "row" }, part),
      tag(
        "td",
        {},
        list(
          own.map((check) => {
            const { id, maxScore } = check;
            const status = shownStatus(check);
            const words = [
              id.slice(part.length + 1),
              status !== "passed" && status,
              maxScore > 0 && pointsOf([check]),
            ];
            return badge(status, words.filter(Boolean).join(" "));
          }),
          "inline",
        ),
      ),
    ),
  );
  return scrolling("All checks", tag("table", {}, rows));
}

/** One student's page. It is made from their result and sources alone. */
export function studentPage(
  assignment: string,
  whole: SubmissionResult,
  sources: readonly Source[],
  { release = false }: { readonly release?: boolean } = {},
): string {
  const result = release ? whole : studentView(whole);
  const checks = studentChecks(result);
  const withFeedback = checks.filter(
    (check) => check.status !== "passed" || check.override || notesOf([check]).length > 0,
  );
  const cards = [
    ...groupByCause(withFeedback.filter(({ status }) => status !== "passed")),
    ...byNotes(withFeedback.filter(({ status }) => status === "passed")),
  ];
  const { comments = [] } = result;
  const listing = new SourceListing(sources, checks, comments);
  const { id, rosterName: name = result.name, late, notes, output = [] } = result;
  const who = name && name !== id ? `${name} (${id})` : id;
  return page(`${who}: ${assignment}`, [
    tag(
      "header",
      {},
      tag("p", { class: "quiet" }, assignment, late && " · late"),
      tag("h1", {}, who),
      tag("p", { class: "score" }, scoreInWords(result)),
    ),
    result.score === null &&
      tag("p", {}, "The grader could not finish. That is not your fault, and costs you nothing."),
    scoreNotes(result).map((note) => tag("p", { class: "comment text" }, note)),
    list(notes, "text"),
    section("checks", "Checks", summaryOf(checks)),
    cards.length > 0 &&
      section(
        "feedback",
        "Feedback",
        cards.map((group) => cardOf(group, listing)),
      ),
    comments.length > 0 &&
      section(
        "comments",
        "Your TA's comments",
        comments.map((comment) => commentOf(comment, listing)),
      ),
    output.length > 0 &&
      section(
        "output",
        "What your code printed",
        output.map(({ part, text }) => [
          tag("h3", {}, part),
          scrolling(part, tag("pre", {}, text)),
        ]),
      ),
    sources.length > 0 && section("source", "Your source", listing.markup()),
  ]);
}
