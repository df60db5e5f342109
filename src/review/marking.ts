import type { Markers } from "../gradebook/markers";
import type { SubmissionResult } from "../grading/result";
import type { SourceReader } from "../reports/store/sources";
import { UsageError } from "../usage-error";

/** One piece of work to mark. Partners share one. */
export interface Work {
  /** With the marks that the reports would have now. */
  readonly result: SubmissionResult;
  /** Everyone who shares it. */
  readonly ids: readonly string[];
  /** The class that the students file names as the free species. */
  readonly free?: string;
}

/** A reports folder at one moment, as one marker sees it. */
export interface Marking {
  readonly assignment: string;
  readonly works: ReadonlyMap<string, Work>;
  readonly markers: Markers;
  readonly marker: string;
  /** The marker's own file. */
  readonly ownFile: string;
  readonly sourcesOf: SourceReader;
  readonly notices: readonly string[];
  /** The reports lack some of the marks. */
  readonly behind: boolean;
}

export function workOf({ works }: Marking, id: string): Work {
  const work = works.get(id);
  if (!work) throw new UsageError(`${id} is no longer in the reports.`);
  return work;
}
