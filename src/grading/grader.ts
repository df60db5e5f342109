import pLimit from "p-limit";
import { Hosts } from "../hosts/hosts";
import { type ListedSubmission, type Submission, textsOf } from "../intake/submission";
import type { Language } from "../source/file";
import { syntaxOf } from "../source/syntax";
import type { Assignment } from "./assignment";
import { defaultJobs } from "./default-jobs";
import { withNotChecked } from "./not-checked";
import type { Result, SubmissionResult } from "./result";
import { withOwnCriteria } from "./rubric";
import { digestOf, resultOf, scored } from "./scoring";
import { judgeStyle, type StyleResult } from "./style-checks";
import { ownWorkFor } from "./supplied-files";
import { withTypeErrors } from "./type-errors";
import { reviewUnlistedCalls } from "./unlisted-calls";
import { errored, review, UNREADABLE, type Verdict } from "./verdict";
import type { Examination } from "./world";

export const DEFAULT_SEED = "critters";

const MOST_FILES_PARSED_EARLY = 10;

export interface GraderOptions {
  readonly seed?: string;
  /** How many cores to keep busy. It changes no result. */
  readonly jobs?: number;
  readonly thorough?: boolean;
  /** Say each sentence of a game plan back in standard form. */
  readonly explain?: boolean;
}

/** Grades submissions against one assignment, with hosts that stay warm until it is closed. */
export class Grader {
  readonly seed: string;
  /** Removes the files that came unchanged from the starter. */
  readonly ownWork: (submission: Submission) => Submission;
  private readonly jobs: number;
  private readonly hosts: Hosts;
  private readonly examine: (submission: Submission) => Promise<Examination>;

  /** For submissions that come one at a time, as they do to `check`. */
  static forOne(assignment: Assignment, options: GraderOptions): Grader {
    return new Grader(assignment, options, true);
  }

  constructor(
    readonly assignment: Assignment,
    { seed = DEFAULT_SEED, jobs = defaultJobs(), thorough = false, explain }: GraderOptions = {},
    alone = false,
  ) {
    this.seed = seed;
    this.ownWork = ownWorkFor(assignment);
    this.jobs = jobs;
    // One submission is graded before a second host has warmed up, unless there are cores to spare.
    const busy = alone ? Math.ceil(jobs / 4) : jobs;
    // A Java compiler and runner work side by side, so one of each keeps two cores busy.
    this.hosts = new Hosts(
      assignment.task.hostBindings,
      assignment.limits,
      Math.ceil(busy / 2),
      busy,
    );
    this.examine = assignment.task.examiner({
      seed,
      hosts: this.hosts,
      thorough,
      explain,
      alone,
      checks: assignment.checks,
    });
  }

  /** Whatever goes wrong is in the result, as `error`, except a `UsageError`, which is thrown. */
  async grade(listed: ListedSubmission): Promise<SubmissionResult> {
    let work: { digest?: string } = {};
    try {
      const submission = await listed.read();
      work = { digest: digestOf(submission) };
      return { ...(await this.judge(this.ownWork(submission))), ...work };
    } catch (error) {
      return { ...resultOf(listed, this.allChecks(errored(error)), []), ...work };
    }
  }

  /** Grades work that someone is waiting for, so the hosts and the parser start in parallel. */
  gradeNow(submission: Submission): Promise<SubmissionResult> {
    const [language, another] = new Set(submission.files.map((file) => file.language));
    if (this.assignment.task.hostBindings && language && !another) {
      // Whatever fails here fails again when it is needed, and is reported then.
      this.prepareFor(this.ownWork(submission), language).catch(() => {});
    }
    return this.grade({ ...submission, read: () => Promise.resolve(submission) });
  }

  async gradeAll(
    listed: readonly ListedSubmission[],
    onGraded?: (result: SubmissionResult) => void,
  ): Promise<SubmissionResult[]> {
    const limit = pLimit(this.jobs === 1 ? 1 : 8 * this.jobs);
    const grade = async (one: ListedSubmission): Promise<SubmissionResult> => {
      const result = await this.grade(one);
      onGraded?.(result);
      return result;
    };
    return Promise.all(listed.map((one) => limit(grade, one))).finally(() => limit.clearQueue());
  }

  resultOf(submissions: SubmissionResult[], notes: readonly string[] = []): Result {
    return {
      schemaVersion: 1,
      assignment: this.assignment.name,
      seed: this.seed,
      ...(notes.length > 0 && { notes: [...notes] }),
      ...(this.assignment.late && { latePolicy: this.assignment.late }),
      submissions,
    };
  }

  close(): Promise<void> {
    return this.hosts.close();
  }

  private async prepareFor({ files, only }: Submission, language: Language): Promise<void> {
    await this.hosts.for(language);
    if (this.assignment.style === undefined || only !== undefined) return;
    // Let the hosts get their first request, then parse for the style checks while they work.
    await new Promise(setImmediate);
    for (const file of files.slice(0, MOST_FILES_PARSED_EARLY)) await syntaxOf(file);
  }

  private allChecks(verdict: Verdict): SubmissionResult["checks"] {
    return this.assignment.checks.map((check) => scored(check, verdict, []));
  }

  private async judge(submission: Submission): Promise<SubmissionResult> {
    const { unreadable, notes } = submission;
    if (unreadable !== undefined) {
      const checks = this.allChecks(review(unreadable, { diagnosis: UNREADABLE }));
      return resultOf(submission, checks, notes);
    }
    const examination = await this.examine(submission);
    const own = await withTypeErrors(
      reviewUnlistedCalls(examination.verdicts),
      examination.programs,
      this.assignment.typeErrors === "charge",
    );
    const style = await this.styleOf(examination);
    const verdicts = withOwnCriteria(
      new Map([...own, ...style.verdicts]),
      this.assignment.rubric,
      submission.only === undefined,
    );
    const checks = this.assignment.checks.flatMap((check) => {
      const verdict = verdicts.get(check.id);
      if (verdict === undefined && submission.only === undefined) {
        throw new Error(`The grader reached no verdict on ${check.id}.`);
      }
      return verdict ? [scored(check, verdict, textsOf(submission))] : [];
    });
    const result = resultOf(
      submission,
      checks,
      [...notes, ...examination.notes, ...style.notes],
      examination.output,
    );
    const whole = { ...result, ...examination.details };
    return withNotChecked(
      whole,
      this.assignment,
      [...verdicts.keys()],
      submission.only === undefined,
    );
  }

  private async styleOf({ style, verdicts }: Examination): Promise<StyleResult> {
    const { style: settings, checks } = this.assignment;
    if (style === undefined || settings === undefined) return { verdicts: new Map(), notes: [] };
    if (style.files.length > 0) return judgeStyle(style, settings, checks);
    // With no code to read, the style checks need review if another check does, or else are blocked.
    const undecided = [...verdicts.values()].find(({ status }) => status === "review");
    const verdict: Verdict = undecided ?? {
      status: "blocked",
      message: "Not tried, because none of the assignment's classes was found.",
    };
    const ids = checks.map(({ id }) => id).filter((id) => id.startsWith("style/"));
    return { verdicts: new Map(ids.map((id) => [id, verdict])), notes: [] };
  }
}
