import type { CheckResult, Result, SubmissionResult } from "../../grading/result";
import { shownStatus } from "../marks";
import { oneLine, plainText } from "../plain-text";
import { studentChecks } from "../student-checks";
import { failedIds, scoreInWords } from "../terminal";
import { detailOf, isUngraded, overviewOf, pointsInWords, shortened } from "./check-text";
import type { Locate } from "./locate";

const MOST_OF_A_KIND = 10;
const LONGEST_MESSAGE = 4096;
/** A summary over 1 MiB is dropped whole, and other commands of the step may have written too. */
const SUMMARY_BYTES = 900_000;

interface Annotation {
  readonly kind: "error" | "warning" | "notice";
  readonly title: string;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

function commandOf({ kind, title, message, file, line }: Annotation): string {
  const escaped = (text: string, special: RegExp): string =>
    text.replace(special, (character) => encodeURIComponent(character));
  const properties = Object.entries({ file, line: file && line, title })
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}=${escaped(oneLine(String(value)), /[%:,]/g)}`);
  return `::${kind} ${properties.join(",")}::${escaped(shortened(message, LONGEST_MESSAGE), /[%\r\n]/g)}\n`;
}

function annotationsOn(submission: SubmissionResult, prefix: string, locate: Locate): Annotation[] {
  const said = new Set<string>();
  return studentChecks(submission).flatMap((check): Annotation[] => {
    const { id, at, findings = [] } = check;
    const status = shownStatus(check);
    if (status === "passed" || status === "blocked" || status === "marked") return [];
    const title = `${prefix}${id} (${pointsInWords(check)})`;
    if (status === "failed" && findings.length > 0) {
      return findings.map(({ file, line, message }) => ({
        kind: "warning",
        title,
        message: plainText(message),
        file: locate(submission, file),
        line,
      }));
    }
    // One missing JDK or unreadable file is the verdict on many checks.
    const cause = status === "failed" ? id : `${check.message}`;
    if (said.has(cause)) return [];
    said.add(cause);
    const kind = status === "review" ? "notice" : "error";
    const file = at && locate(submission, at.file);
    return [{ kind, title, message: detailOf(check), file, line: at?.line }];
  });
}

/** Workflow commands, no more of each kind than GitHub shows. The summary has the rest. */
export function githubAnnotations({ submissions }: Result, locate: Locate): string {
  const counts = { error: 0, warning: 0, notice: 0 };
  return submissions
    .toSorted((a, b) => Number(b.score === null) - Number(a.score === null))
    .flatMap((one) => annotationsOn(one, submissions.length > 1 ? `${one.id}: ` : "", locate))
    .filter(({ kind }) => ++counts[kind] <= MOST_OF_A_KIND)
    .map(commandOf)
    .join("");
}

function inline(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]()<>&|~!#$@:]/g, "\\$&");
}

function fenced(text: string): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return `\n${fence}text\n${text}\n${fence}\n`;
}

function rowOf(cells: readonly string[]): string {
  return `| ${cells.map(inline).join(" | ")} |\n`;
}

function tableOf(head: readonly string[], rows: readonly string[][]): string[] {
  return [`\n${rowOf(head)}${rowOf(head.map(() => "---"))}`, ...rows.map(rowOf)];
}

function submissionBlocks(submission: SubmissionResult): string[] {
  const checks = studentChecks(submission);
  const explained = (check: CheckResult): string[] =>
    check.status === "passed" || check.status === "blocked"
      ? []
      : [`\n### ${inline(check.id)}\n${fenced(detailOf(check))}`];
  const rows = checks.map((check) => [check.id, shownStatus(check), pointsInWords(check)]);
  return [
    fenced(overviewOf(submission)),
    ...tableOf(["Check", "Status", "Points"], rows),
    ...checks.flatMap(explained),
  ];
}

function classBlocks(submissions: readonly SubmissionResult[]): string[] {
  const rows = submissions.map((one) => [one.id, scoreInWords(one), failedIds(one).join(", ")]);
  return tableOf(["Submission", "Score", "Failed"], rows);
}

/** Markdown for the job's page. */
export function githubSummary({ assignment, submissions }: Result): string {
  const [first] = submissions;
  const alone = submissions.length === 1;
  const blocks = [
    `## ${inline(assignment)}${alone ? `, ${inline(first.id)}` : ""}\n`,
    ...(alone ? submissionBlocks(first) : classBlocks(submissions)),
  ];
  let bytes = 0;
  const kept = blocks.filter((block) => (bytes += Buffer.byteLength(block)) <= SUMMARY_BYTES);
  return `${kept.join("")}${kept.length < blocks.length ? "\nThe rest is in the log.\n" : ""}\n`;
}

/** The step's outputs. With no grade, `score` is empty. */
export function githubOutputs(result: SubmissionResult): string {
  const { score, maxScore, pending } = result;
  return `score=${isUngraded(result) ? "" : score}\nmax-score=${maxScore}\npending=${pending}\n`;
}
