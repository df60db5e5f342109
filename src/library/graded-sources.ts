import type { SubmissionResult } from "../grading/result";
import { digestOf } from "../grading/scoring";
import { type ListedSubmission, type Submission, textsOf } from "../intake/submission";
import type { Source } from "../reports/store/sources";
import { total } from "../verification/statistics";

/** The sources of some 500 students. Any more are read a second time, so that memory stays flat. */
const MOST_CHARACTERS_KEPT = 8_000_000;

/** The sources that were graded, for the reports. Grade `listed`, which keeps what it reads. */
export class GradedSources {
  readonly listed: readonly ListedSubmission[];
  private readonly byId: ReadonlyMap<string, ListedSubmission>;
  private readonly kept = new Map<string, readonly Source[]>();
  private room = MOST_CHARACTERS_KEPT;

  constructor(
    listed: readonly ListedSubmission[],
    private readonly ownWork: (submission: Submission) => Submission,
  ) {
    this.byId = new Map(listed.map((one) => [one.id, one]));
    this.listed = listed.map((one) => ({ ...one, read: async () => this.keep(await one.read()) }));
  }

  /** Undefined for work that has changed since it was graded, if it was not kept. */
  async of({ id, digest }: SubmissionResult): Promise<readonly Source[] | undefined> {
    const kept = this.kept.get(`${id} ${digest}`);
    if (kept) return kept;
    const work = await this.byId
      .get(id)
      ?.read()
      .catch(() => undefined);
    return work && digestOf(work) === digest ? textsOf(this.ownWork(work)) : undefined;
  }

  private keep(work: Submission): Submission {
    // These are copies, because a file's syntax tree is kept for as long as the file is.
    const sources = textsOf(this.ownWork(work)).map(({ path, text }) => ({ path, text }));
    this.room -= total(sources.map(({ text }) => text.length));
    if (this.room >= 0) this.kept.set(`${work.id} ${digestOf(work)}`, sources);
    return work;
  }
}
