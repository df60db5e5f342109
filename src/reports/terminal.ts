import type { CheckResult, LineComment, Row, SubmissionResult } from "../grading/result";
import { byPart, rounded } from "../grading/scoring";
import { splitTypeErrors } from "../grading/type-errors";
import { groupBy } from "../order";
import { counted, listOf, placeOf } from "../wording";
import { colors } from "./colors";
import { shownTable } from "./counterexample";
import { commentPlace, shownStatus } from "./marks";
import { aroundPictures, pictureLines } from "./picture-text";
import { columns, oneLine, paragraphs, plainText } from "./plain-text";
import { studentChecks } from "./student-checks";

const MARKS = {
  passed: colors.green("✓"),
  failed: colors.red("✗"),
  marked: "•",
  blocked: colors.dim("–"),
  review: colors.yellow("?"),
  error: colors.magenta("!"),
};
const OUTPUT_LINES = 5;

function indented(text: string, by: string): string[] {
  return plainText(text)
    .split("\n")
    .map((line) => by + line);
}

export function withDimHeading(lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? colors.dim(line) : line));
}

/** A counterexample's table, with its heading first. No rows give no lines. */
export function tableLines(rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const { heads, rows: shown } = shownTable(rows);
  const body = shown.map(({ cells, wrong }) => [...cells.map(oneLine), wrong ? "◀" : ""]);
  return columns([[...heads.map(oneLine), ""], ...body]);
}

export function titleOf(group: readonly CheckResult[]): string {
  const parts = [...byPart(group).keys()];
  if (parts.length > 1) return `${listOf(parts)}: ${counted(group.length, "check")}`;
  return `${parts[0]} ${group.map(({ id }) => id.split("/")[1]).join(", ")}`;
}

export function pointsOf(group: readonly CheckResult[]): string {
  const sum = (key: "score" | "maxScore"): number =>
    rounded(group.reduce((total, check) => total + check[key], 0));
  const [{ status }] = group;
  if (status === "error") return "no grade";
  return status === "review" ? `${sum("maxScore")} pending` : `${sum("score")}/${sum("maxScore")}`;
}

export function failedIds({ checks }: SubmissionResult): string[] {
  return checks.filter((check) => shownStatus(check) === "failed").map(({ id }) => id);
}

export function notesOf(group: readonly CheckResult[]): string[] {
  return [...new Set(group.flatMap(({ notes = [] }) => notes))];
}

/** Prints checks that have one cause, such as all those that one compile error blocks. */
export function groupLines(group: readonly CheckResult[], withNotes: boolean): string[] {
  const [{ message, at, counterexample = [], pictures = [], findings = [], override }] = group;
  const [typeErrors, rest] = splitTypeErrors(message ?? "");
  const { above, below } = aroundPictures({ ...group[0], message: rest });
  const place = at ? `   ${colors.dim(oneLine(placeOf(at)))}` : "";
  const notes = withNotes ? notesOf(group) : [];
  return [
    `${MARKS[shownStatus(group[0])]} ${colors.bold(oneLine(titleOf(group)))} (${pointsOf(group)})${place}`,
    ...(typeErrors ? indented(typeErrors, "  ") : []),
    ...withDimHeading(tableLines(counterexample)).map((line) => `    ${line}`),
    ...(above ? indented(above, "  ") : []),
    ...findings.map((finding) => `  ${oneLine(`${placeOf(finding)}: ${finding.message}`)}`),
    ...(at?.source && !message?.includes(`  ${at.line} | `)
      ? [colors.dim(`    ${at.line} | ${oneLine(at.source)}`)]
      : []),
    ...(counterexample.length > 0 ? [] : pictureLines(pictures)),
    ...(below ? indented(below, "  ") : []),
    ...(override?.comment ? indented(`TA: ${override.comment}`, "  ") : []),
    ...notes.flatMap((note) => indented(note, "  ")).map((line) => colors.dim(line)),
  ];
}

export function groupByCause(checks: readonly CheckResult[]): CheckResult[][] {
  const groups = groupBy(checks, ({ id, status, message, override }) =>
    status === "failed" || override ? id : `${status} ${message ?? id.split("/")[0]}`,
  );
  return [...groups.values()];
}

export function scoreInWords({ score, maxScore, pending, notChecked }: SubmissionResult): string {
  if (score === null) return "no grade";
  if (pending > 0 && pending === maxScore) return `${pending} pending review`;
  const whole = notChecked?.reduce((sum, check) => rounded(sum + check.maxScore), maxScore);
  const part = whole === undefined ? "" : ` checked here, out of ${whole}`;
  return `${score}/${maxScore}${part}${pending > 0 ? `, ${pending} pending review` : ""}`;
}

export function nameOf(result: SubmissionResult): string {
  const { id, rosterName: name = result.name, late } = result;
  return oneLine(`${id}${name && name !== id ? ` (${name})` : ""}${late ? ", late" : ""}`);
}

export function noteLines(notes: readonly string[]): string[] {
  return notes.map((note) => `${colors.cyan("note:")} ${oneLine(note)}`);
}

function commentLines(comment: LineComment): string[] {
  const code = comment.source ? ` | ${comment.source}` : "";
  return [oneLine(commentPlace(comment) + code), ...indented(`TA: ${comment.text}`, "  ")];
}

/** One student's whole result. */
export function submissionText(result: SubmissionResult): string {
  const printed = (result.output ?? []).flatMap(({ part, text }) => {
    const lines = text.trimEnd().split("\n");
    const more = lines.length > OUTPUT_LINES ? ["…"] : [];
    const shown = [...lines.slice(0, OUTPUT_LINES), ...more].map(
      (line) => `  | ${oneLine(line.slice(0, 160))}`,
    );
    return [`${oneLine(part)} printed:`, ...shown.map((line) => colors.dim(line))];
  });
  const sections = [
    groupByCause(studentChecks(result)).flatMap((group) => groupLines(group, true)),
    (result.comments ?? []).flatMap(commentLines),
    noteLines(result.notes),
    printed,
    [colors.bold(`${nameOf(result)}: ${scoreInWords(result)}`)],
  ];
  return paragraphs(sections);
}
