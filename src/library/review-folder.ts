import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { builtInNames } from "../assignment/load";
import { type Decisions, finalMarks, gradersMarks } from "../gradebook/final-marks";
import { Markers } from "../gradebook/markers";
import { MARKS, marksFileOf, readMarksFolder } from "../gradebook/marks-file";
import { OVERRIDES } from "../gradebook/overrides-file";
import { readStudents } from "../gradebook/students-file";
import { type Assignment, hasChecksOf } from "../grading/assignment";
import type { Result, Rubric } from "../grading/result";
import { MANIFEST, manifestIn } from "../reports/store/manifest";
import { type SourceReader, sourcesIn } from "../reports/store/sources";
import { readResult, RESULTS } from "../reports/stored-result";
import { LiveMarks } from "../review/live-marks";
import type { Marking } from "../review/marking";
import { UsageError } from "../usage-error";
import { assignmentOf } from "./grading";
import { readAllOverrides, rosterFor } from "./publishing-inputs";
import { lastSettings } from "./publishing-settings";

/** All of a reports folder that goes into the marks, but for the markers' files. */
interface Graded {
  /** The grader's own marks, with the rubric as it is now. */
  readonly own: Result;
  /** Absent if its file is not on this machine, or no longer fits the results. */
  readonly assignment?: Assignment;
  readonly marks: LiveMarks;
  readonly sourcesOf: SourceReader;
  readonly notices: readonly string[];
  /** The files that it was read from, beside the grader's own. */
  readonly inputs: readonly string[];
}

export interface FolderState extends Marking {
  readonly graded: Pick<Graded, "assignment" | "own">;
}

function stampOf(files: readonly string[]): string {
  return files
    .map((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats && [file, stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs];
    })
    .join();
}

function assignmentFor(stored: Result, named?: string, edition?: string): Assignment {
  const builtIn = builtInNames().find((name) => name === stored.assignment);
  const assignment = assignmentOf({ assignment: named ?? builtIn, edition });
  if (assignment.name === stored.assignment && hasChecksOf(assignment, stored)) return assignment;
  throw new UsageError(
    `${assignment.file} does not have the name, checks and points that the reports have. Run grade again.`,
  );
}

/** A marker's laptop may lack the roster or the assignment file. That must not stop the marking. */
async function readGraded(out: string, named?: string): Promise<Graded> {
  const settings = { ...lastSettings(out), out };
  const stored = await readResult(out);
  const { assignment: name, shard, submissions } = stored;
  if (shard)
    throw new UsageError(`${out} holds one part of a run. Join the parts with merge first.`);
  const notices: string[] = [];
  const attempt = async <T>(lack: string, read: () => T | Promise<T>): Promise<T | undefined> => {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      notices.push(`${error.message}\n${lack}`);
      return undefined;
    }
  };
  const source = named ?? settings.assignment;
  const assignment = await attempt("You can mark without it, by the rubric of the last run.", () =>
    assignmentFor(stored, source, settings.edition),
  );
  const lack = "You can mark without it, but the scores here leave it out.";
  const run = { assignment: name, maxScore: submissions.at(0)?.maxScore ?? 0 };
  const { overrides = [path.join(out, OVERRIDES)], roster, students } = settings;
  const decisions: Decisions = {
    overrides: (await attempt(lack, () => readAllOverrides(settings, notices))) ?? [],
    roster: await attempt(lack, () => rosterFor(run, settings)),
    students:
      students === undefined ? undefined : await attempt(lack, () => readStudents(students)),
    missing: settings.missing,
    earlier: stored,
    witnessed: manifestIn(out)?.witnessed,
  };
  const rubric: Rubric | undefined = assignment ? assignment.rubric : stored.rubric;
  const own = { ...gradersMarks(stored), rubric };
  const final = await attempt(lack, () => finalMarks(own, decisions));
  return {
    own,
    assignment,
    marks: new LiveMarks(final ?? finalMarks(own, { overrides: [] }), stored),
    sourcesOf: sourcesIn(out),
    notices,
    inputs: [assignment?.file ?? source, ...overrides, roster, students].flatMap(
      (file) => file ?? [],
    ),
  };
}

/** Reads a reports folder for one marker, and again whenever a file in it has changed. It takes no lock. */
export class ReviewFolder {
  private graded?: { readonly stamp: string; readonly value: Graded };
  private state?: { readonly stamp: string; readonly value: FolderState };

  constructor(
    private readonly out: string,
    private readonly marker: string,
    private readonly assignment?: string,
  ) {}

  async current(): Promise<FolderState> {
    // Each stamp is taken before its files are read, so a change meanwhile is seen next time.
    const inputs = this.graded?.value.inputs ?? [];
    const gradedStamp = this.stampOfGraded(inputs);
    if (this.graded?.stamp !== gradedStamp) {
      this.graded = { stamp: gradedStamp, value: await readGraded(this.out, this.assignment) };
    }
    const marks = path.join(this.out, MARKS);
    const names = existsSync(marks) ? readdirSync(marks) : [];
    const stamp = gradedStamp + stampOf(names.map((name) => path.join(marks, name)));
    if (this.state?.stamp !== stamp) {
      this.state = { stamp, value: await this.stateOf(this.graded.value) };
    }
    return this.state.value;
  }

  private stampOfGraded(inputs: readonly string[]): string {
    return stampOf([path.join(this.out, RESULTS), path.join(this.out, MANIFEST), ...inputs]);
  }

  private async stateOf(graded: Graded): Promise<FolderState> {
    const { own, marks, sourcesOf } = graded;
    const { files, errors, notices } = await readMarksFolder(this.out, own.assignment);
    const markers = new Markers(files, own.rubric);
    return {
      graded,
      assignment: own.assignment,
      ...marks.with(markers),
      markers,
      marker: this.marker,
      ownFile: marksFileOf(this.out, this.marker),
      sourcesOf,
      notices: [...graded.notices, ...errors, ...notices],
    };
  }
}
