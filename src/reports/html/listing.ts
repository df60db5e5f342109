import type { CheckResult, LineComment } from "../../grading/result";
import type { SourceLine } from "../../source/file";
import { shownStatus } from "../marks";
import type { Source } from "../store/sources";
import { badge } from "./check-details";
import { type Content, type Markup, scrolling, tag } from "./markup";

/** What a check has to say about places in the sources. */
export function findingsOf({
  at,
  message,
  findings = [],
}: CheckResult): (SourceLine & { message: string })[] {
  return findings.length === 0 && at && message ? [{ ...at, message }] : findings;
}

/** A student's sources, with what the checks found and the markers wrote beside the lines. */
export class SourceListing {
  private readonly remarks = new Map<string, Markup[]>();
  private readonly files: ReadonlyMap<string, { index: number; lines: string[] }>;

  constructor(
    sources: readonly Source[],
    checks: readonly CheckResult[],
    comments: readonly LineComment[],
  ) {
    this.files = new Map(
      sources.map(({ path, text }, index) => [
        path,
        { index, lines: text.replace(/\n$/, "").split("\n") },
      ]),
    );
    for (const check of checks) {
      for (const finding of findingsOf(check))
        this.add(finding, badge(shownStatus(check), check.id), finding.message);
    }
    for (const comment of comments.filter(({ stale }) => !stale))
      this.add(comment, tag("strong", {}, "From your TA:"), comment.text);
  }

  readonly linkTo = (place: SourceLine): string | undefined => {
    const anchor = this.anchorOf(place);
    return anchor && `#${anchor}`;
  };

  markup(): Content {
    return [...this.files].map(([path, { index, lines }]) => {
      const rows = lines.map((text, at) => {
        const anchor = `f${index}-${at + 1}`;
        const remarks = this.remarks.get(anchor);
        return tag("li", { id: remarks && anchor }, tag("code", {}, text), remarks);
      });
      return [
        tag("h3", { id: `f${index}` }, path),
        this.remarks.get(`f${index}`),
        scrolling(path, tag("ol", { class: "source" }, rows)),
      ];
    });
  }

  private add(place: SourceLine, from: Markup, text: string): void {
    const anchor = this.anchorOf(place);
    if (anchor === undefined) return;
    const remark = tag("div", { class: "remark text" }, from, " ", text);
    if (!this.remarks.get(anchor)?.push(remark)) this.remarks.set(anchor, [remark]);
  }

  private anchorOf({ file, line }: SourceLine): string | undefined {
    const found = this.files.get(file);
    if (!found) return undefined;
    return line !== undefined && line >= 1
      ? `f${found.index}-${Math.min(line, found.lines.length)}`
      : `f${found.index}`;
  }
}
