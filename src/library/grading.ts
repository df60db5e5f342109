import { loadAssignment } from "../assignment/load";
import type { Assignment } from "../grading/assignment";
import { classNotes } from "../grading/class-notes";
import { DEFAULT_SEED, Grader, type GraderOptions } from "../grading/grader";
import { warningsOn } from "../grading/not-checked";
import type { Result, SubmissionResult } from "../grading/result";
import { studentView } from "../grading/scoring";
import { type Shard, shareOf } from "../grading/shard";
import type { RunSettings } from "../grading/world";
import { listClass, type ListOptions } from "../intake/class";
import { readSubmission } from "../intake/single";
import type { ListedSubmission } from "../intake/submission";
import type { SourceReader } from "../reports/store/sources";
import { UsageError } from "../usage-error";
import { WORLDS } from "../worlds/list";
import { GradedSources } from "./graded-sources";
import { otherAssignmentHint } from "./other-assignment";

export interface AssignmentOptions {
  /** A built-in's name or a file. By default `assignment.yaml` here, or else `critters-2009`. */
  readonly assignment?: string;
  readonly edition?: string;
}

export interface CheckOptions extends AssignmentOptions, GraderOptions {
  /** Include the checks that the assignment hides from students. */
  readonly showHidden?: boolean;
}

export interface GradeOptions
  extends AssignmentOptions, GraderOptions, Omit<ListOptions, "documents"> {
  /** Sees the class before it is graded, and may refuse it or add to what is known of it. */
  readonly prepare?: (listed: readonly ListedSubmission[]) => readonly ListedSubmission[];
  readonly shard?: Shard;
  readonly onProgress?: (graded: number, total: number) => void;
}

export function assignmentOf({ assignment, edition }: AssignmentOptions): Assignment {
  return loadAssignment(WORLDS, assignment, { edition });
}

export function runSettingsOf({ name, limits }: Assignment, seed = DEFAULT_SEED): RunSettings {
  return { assignment: name, seed, limits };
}

/** For an assignment whose task lacks the optional method that a job needs. */
export function unsupported({ name }: Assignment): UsageError {
  return new UsageError(`${name} is not a critter assignment.`);
}

/** Reads and grades one submission, and says so if it seems meant for another assignment. */
export async function checkWith(grader: Grader, path: string): Promise<SubmissionResult> {
  const submission = await readSubmission(path, grader.assignment.task);
  const hint = (): Promise<string | undefined> =>
    otherAssignmentHint(path, grader.ownWork(submission), grader.assignment);
  const result = await grader.gradeNow(submission).catch(async (error: Error) => {
    const note = await hint();
    throw note === undefined ? error : new UsageError(`${error.message}\n${note}`);
  });
  const note = await hint();
  return note === undefined ? result : { ...result, notes: [...result.notes, note] };
}

/** Grades one submission: a folder, a zip or one file. */
export async function check(path: string, options: CheckOptions = {}): Promise<Result> {
  const grader = Grader.forOne(assignmentOf(options), options);
  try {
    const result = await checkWith(grader, path);
    return grader.resultOf([options.showHidden ? result : studentView(result)]);
  } finally {
    await grader.close();
  }
}

/** Grades a class: a folder of submissions, or a platform's download. It writes nothing. */
export async function grade(path: string, options: GradeOptions = {}): Promise<Result> {
  return withGraded(assignmentOf(options), path, options, async (result) => {
    if (!result.latePolicy) return result;
    const { finalMarks } = await import("../gradebook/final-marks");
    return finalMarks(result, { overrides: [] }).result;
  });
}

/** Grades a class, and keeps it open for `use` to read the sources, a student at a time. */
export async function withGraded<T>(
  assignment: Assignment,
  path: string,
  options: GradeOptions,
  use: (result: Result, sources: SourceReader) => Promise<T>,
): Promise<T> {
  const grader = new Grader(assignment, options);
  const listing = await listClass(path, {
    ...options,
    documents: grader.assignment.task.documents,
  });
  try {
    const all = options.prepare?.(listing.submissions) ?? listing.submissions;
    const { items, shard } = shareOf(all, options.shard, [
      grader.seed,
      grader.assignment.digest,
      options.shard && (await grader.assignment.task.outsideDigest?.()),
      ...listing.submissions.map(({ id }) => id),
    ]);
    const total = items.length;
    let graded = 0;
    options.onProgress?.(0, total);
    const sources = new GradedSources(items, grader.ownWork);
    const results = await grader.gradeAll(sources.listed, () =>
      options.onProgress?.(++graded, total),
    );
    // Reports need more memory for a larger class, so close the hosts first.
    await grader.close();
    // A shard holds too few students to speak of the class, so `merge` adds these notes.
    const notes = [
      ...warningsOn(grader.assignment),
      ...listing.notes,
      ...(shard ? [] : classNotes(results)),
    ];
    const { rubric } = grader.assignment;
    const result = {
      ...grader.resultOf(results, notes),
      ...(rubric && { rubric }),
      ...(shard && { shard }),
    };
    return await use(result, (one) => sources.of(one));
  } finally {
    await Promise.all([grader.close(), listing.close()]);
  }
}
