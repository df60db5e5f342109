import type { FinalMarks } from "../gradebook/final-marks";
import type { Markers } from "../gradebook/markers";
import { freeSpeciesOf } from "../gradebook/teams";
import type { Result, SubmissionResult } from "../grading/result";
import { overridesOf } from "../grading/scoring";
import type { Marking, Work } from "./marking";

interface Known {
  /** The markers' entries that it was worked out from. */
  readonly entries?: string;
  readonly work: Work;
  readonly behind?: boolean;
}

function marksText(result?: SubmissionResult): string {
  return JSON.stringify(result ? [result.score, overridesOf(result), result.comments] : null);
}

/** A class's final marks as the markers' files change. Only work whose entries changed is marked again. */
export class LiveMarks {
  private readonly stored: ReadonlyMap<string, SubmissionResult>;
  private readonly known = new Map<string, Known>();
  /** The reports differ in what no marker changes, such as who is given 0. */
  private readonly alwaysBehind: boolean;

  /** `stored` is what the reports have now. */
  constructor(
    private readonly final: FinalMarks,
    stored: Result,
  ) {
    const { submissions } = final.result;
    const free = freeSpeciesOf(final.directory);
    this.stored = new Map(stored.submissions.map((one) => [one.id, one]));
    for (const result of submissions) {
      const { id, partners = [], sharedFrom, missing } = result;
      // Partners who each handed in the same work are marked once, under the first of them.
      if (sharedFrom || missing || partners.some((other) => this.known.has(other))) continue;
      this.known.set(id, { work: { result, ids: [id, ...partners], free: free.get(id) } });
    }
    this.alwaysBehind =
      submissions.length !== this.stored.size ||
      submissions.some((one) => one.missing && this.differs(one));
  }

  with(markers: Markers): Pick<Marking, "works" | "behind"> {
    for (const [id, { entries: before, work }] of this.known) {
      const entries = JSON.stringify(markers.entriesOn(work.ids));
      if (entries === before) continue;
      const results = work.ids.flatMap((member) => this.final.remarked(member, markers) ?? []);
      // This laptop may lack the roster that the reports were made with.
      const { rosterName, section } = this.stored.get(id) ?? {};
      const result = { rosterName, section, ...results[0] };
      const behind = results.some((one) => this.differs(one));
      this.known.set(id, { entries, work: { ...work, result }, behind });
    }
    const all = [...this.known];
    return {
      works: new Map(all.map(([id, { work }]) => [id, work])),
      behind: this.alwaysBehind || all.some(([, { behind }]) => behind),
    };
  }

  private differs(result: SubmissionResult): boolean {
    return marksText(result) !== marksText(this.stored.get(result.id));
  }
}
