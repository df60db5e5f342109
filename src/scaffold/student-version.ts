import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Document } from "yaml";
import { loadAssignment } from "../assignment/load";
import { ASSIGNMENT_VERSION } from "../assignment/schema";
import type { Assignment } from "../grading/assignment";
import { withRun } from "../grading/with-run";
import type { PlannedCheck } from "../grading/world";
import { counted, listOf } from "../wording";
import { ASSIGNMENT_FILE, assignmentFiles, setEdition } from "./assignment-files";
import { type Files, writeNew } from "./files";

/* The assignment as students get it. Each world takes its own secrets out, in `Task.studentVersion`. */

/** The keys that are written anew, or that would name hidden checks. */
const REPLACED_KEYS = [
  "$schema",
  "schemaVersion",
  "name",
  "extends",
  "points",
  "hidden",
  "rubric",
  "late",
  "studentVersion",
];

export interface StudentFiles {
  readonly files: Files;
  /** Loaded from those files, so that what is made from it can hold no secret. */
  readonly assignment: Assignment;
  /** For the instructor: what it leaves out. */
  readonly notes: readonly string[];
}

function loaded(files: Files, { world }: Assignment): Assignment {
  const folder = mkdtempSync(path.join(tmpdir(), "critter-grader-"));
  try {
    writeNew(folder, files);
    return loadAssignment([world], path.join(folder, ASSIGNMENT_FILE));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function pointsOf(checks: readonly PlannedCheck[]): Record<string, number> {
  return Object.fromEntries(checks.map(({ id, points }) => [id, points]));
}

/**
 * A hidden check is only counted. One that takes a part's rules with it is named, because the
 * student would otherwise take that part to be right.
 */
function sorted(
  staff: Assignment,
  own: Assignment,
): Record<"checks" | "notChecked" | "unnamed", PlannedCheck[]> {
  const has = (checks: readonly PlannedCheck[], id: string): boolean =>
    checks.some((one) => one.id === id);
  const checks = staff.checks.filter(({ id, hidden }) => !hidden && has(own.checks, id));
  const unnamed = staff.checks.filter(({ id, hidden }) => hidden && !has(own.notChecked, id));
  const notChecked = staff.checks.filter(
    (check) => !checks.includes(check) && !unnamed.includes(check),
  );
  return { checks, unnamed, notChecked: [...notChecked, ...staff.notChecked] };
}

export async function studentFiles(
  staff: Assignment,
  { edition, seed }: { readonly edition?: string; readonly seed?: string },
): Promise<StudentFiles> {
  const { name, written, task, late } = staff;
  const { fields, files = {} } = await withRun(staff, seed, (run) =>
    task.studentVersion(written, run),
  );
  const isUnchanged = Object.entries(fields).every(([key, value]) =>
    isDeepStrictEqual(value, written[key]),
  );
  if (isUnchanged && !staff.checks.some(({ hidden }) => hidden))
    return { files: await assignmentFiles(staff, edition), assignment: staff, notes: [] };

  // It extends nothing, since a built-in would bring the rules of its hidden checks back.
  const kept = Object.entries({ ...written, ...fields }).filter(
    ([key]) => !REPLACED_KEYS.includes(key),
  );
  const marked = staff.checks.filter(({ id, hidden }) => !hidden && staff.rubric?.[id]);
  const rubric = marked.length > 0 && {
    rubric: Object.fromEntries(marked.map(({ id }) => [id, staff.rubric?.[id]])),
    points: pointsOf(marked),
  };
  // `late` is in points, since a share would be taken of a smaller total.
  const data = {
    schemaVersion: ASSIGNMENT_VERSION,
    name,
    ...Object.fromEntries(kept),
    ...rubric,
    late,
  };
  const document = new Document(data, { aliasDuplicateObjects: false });
  document.commentBefore =
    " The students' version of this assignment. Marks come from the staff's version.";
  setEdition(document, edition);
  const withDocument = (): Files => ({
    ...files,
    [ASSIGNMENT_FILE]: document.toString({ lineWidth: 0 }),
  });

  const assignment = loaded(withDocument(), staff);
  const { checks, notChecked, unnamed } = sorted(staff, assignment);
  const unnamedChecks = unnamed.length + staff.unnamedChecks;
  document.set("studentVersion", {
    checks: pointsOf(checks),
    notChecked: pointsOf(notChecked),
    unnamedChecks,
  });
  const recorded = Object.keys(files).length > 0;
  const notes = [
    `${ASSIGNMENT_FILE} is a version for students. Grade with your own file.`,
    ...(recorded
      ? [
          "It needs the recordings in .grader, which hold none of your code. Hand that folder out too.",
        ]
      : []),
    ...(unnamed.length > 0 ? [`It leaves out ${counted(unnamed.length, "hidden check")}.`] : []),
    ...(notChecked.length > 0
      ? [`It says "not checked here" for ${listOf(notChecked.map(({ id }) => id))}.`]
      : []),
  ];
  return { files: withDocument(), assignment, notes };
}
