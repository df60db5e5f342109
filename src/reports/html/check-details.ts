import type { CheckResult, Row } from "../../grading/result";
import type { SourceLine } from "../../source/file";
import { placeOf } from "../../wording";
import { shownTable } from "../counterexample";
import type { ShownStatus } from "../marks";
import { aroundPictures } from "../picture-text";
import { type Markup, type Content, list, scrolling, tag } from "./markup";
import { picturesOf } from "./picture";

const SIGNS = { passed: "✓", failed: "✗", marked: "•", blocked: "–", review: "?", error: "!" };

export function badge(status: ShownStatus, words: string = status): Markup {
  return tag(
    "span",
    { class: `badge ${status}` },
    tag("span", { "aria-hidden": "true" }, `${SIGNS[status]} `),
    words,
  );
}

function tableOf(counterexample: readonly Row[]): Markup {
  const { heads, rows } = shownTable(counterexample);
  const head = tag(
    "tr",
    {},
    heads.map((name) => tag("th", { scope: "col" }, name)),
    tag("td", {}),
  );
  const body = rows.map(({ cells, wrong }) =>
    tag(
      "tr",
      { class: wrong && "wrong" },
      cells.map((cell) => tag("td", {}, cell)),
      tag("td", {}, wrong && "◀ wrong"),
    ),
  );
  return scrolling(
    "Counterexample",
    tag("table", { class: "steps" }, tag("thead", {}, head), tag("tbody", {}, body)),
  );
}

/** A caret must stay under its place in the line of code above it. */
function paragraphsOf(text: string): Content {
  return text
    .split(/(?:^|\n)( {2}\d+ \| .*(?:\n +\| +\^)?)\n*/)
    .map((part, index) =>
      index % 2 === 1
        ? scrolling("Code", tag("pre", {}, part))
        : part !== "" && tag("p", { class: "text" }, part),
    );
}

/** All that a check has to show. `linkTo` knows where on the page a source line is. */
export function detailsOf(
  check: CheckResult,
  linkTo: (place: SourceLine) => string | undefined = () => undefined,
): Content {
  const { at, counterexample = [], pictures = [], findings = [], notes = [] } = check;
  const { above, below } = aroundPictures(check);
  const place = (where: SourceLine): Markup => {
    const href = linkTo(where);
    return tag(href ? "a" : "span", { href, class: "place" }, placeOf(where));
  };
  return [
    above !== undefined && paragraphsOf(above),
    counterexample.length + pictures.length > 0 &&
      tag(
        "div",
        { class: "beside" },
        counterexample.length > 0 && tableOf(counterexample),
        // What a check says below its pictures already lists the marked cells.
        picturesOf(pictures, below === undefined),
      ),
    below !== undefined && paragraphsOf(below),
    at && tag("p", {}, place(at), at.source !== undefined && [" · ", tag("code", {}, at.source)]),
    list(findings.map((finding) => [place(finding), " ", finding.message])),
    list(notes, "quiet text"),
  ];
}
