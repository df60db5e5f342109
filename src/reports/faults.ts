import type { CheckResult, SubmissionResult } from "../grading/result";
import { groupBy } from "../order";
import { titleOf } from "./terminal";

export interface Occurrence {
  readonly student: SubmissionResult;
  readonly check: CheckResult;
}

export interface Fault {
  /** In plain words, such as "Lion moves: The Lion starts its turns over after a hop." */
  readonly heading: string;
  readonly occurrences: readonly Occurrence[];
}

const LONGEST_SENTENCE = 110;

/** Groups checks by `keyOf`, the largest group first. A check with no key is left out. */
export function groupChecks(
  students: readonly SubmissionResult[],
  keyOf: (check: CheckResult) => string | false,
): Occurrence[][] {
  const occurrences = students.flatMap((student) =>
    student.checks.filter(keyOf).map((check) => ({ student, check })),
  );
  const groups = groupBy(occurrences, ({ check }) => keyOf(check) || "");
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** The sentence that says what the fault is. A diagnosis follows the line that says what was seen. */
function sentenceOf({ id, message = "", diagnosis, findings = [] }: CheckResult): string {
  const lines = ((!diagnosis && findings.at(0)?.message) || message)
    .split("\n")
    .map((line) => line.split(/(?<=\.) (?=[A-Z])/)[0]);
  const isStatement = (line: string): boolean => /^(Your|It|One|Each|The|A) .*\.$/.test(line);
  // What a compiler says is about one student's line.
  if (id.endsWith("/compiles")) return lines[0];
  return (diagnosis && lines.slice(1).find(isStatement)) || lines[0];
}

function headingOf(occurrences: readonly Occurrence[]): string {
  const [{ check }] = occurrences;
  const [sentence, same] = [...groupBy(occurrences, (each) => sentenceOf(each.check))].reduce(
    (best, next) => (next[1].length > best[1].length ? next : best),
  );
  const isTypical = same.length > occurrences.length / 2;
  const plain = sentence.replace(/^Your /, "The ").replaceAll(" your ", " the ");
  // With no diagnosis, different sentences are about different faults.
  const fits =
    sentence !== "" && sentence.length <= LONGEST_SENTENCE && (isTypical || check.diagnosis);
  const shown = isTypical ? plain : `${plain.replace(/\.$/, "")}, or similar.`;
  const words = fits ? shown : check.diagnosis?.replaceAll("-", " ");
  return words ? `${titleOf([check])}: ${words}` : titleOf([check]);
}

/** The class grouped by the faults that the grader found, before any override. The commonest is first. */
export function faultsIn(students: readonly SubmissionResult[]): Fault[] {
  return groupChecks(
    students,
    ({ id, status, override, diagnosis }) =>
      (override?.original.status ?? status) === "failed" && `${id} ${diagnosis ?? ""}`,
  ).map((occurrences) => ({ heading: headingOf(occurrences), occurrences }));
}
