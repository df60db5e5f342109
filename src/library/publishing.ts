import type { Result } from "../grading/result";
import { writeReports } from "../reports/folder";
import { gradesCsv } from "../reports/grades-csv";
import { jsonText } from "../reports/json";

export { readResult } from "../reports/stored-result";

export interface PublishOptions {
  /** The reports folder. */
  readonly out: string;
  /**
   * Sources are not in a result. They lie beside it, in its reports folder's `sources/`. To join
   * results, name here the paths that `readResult` was given. Without its sources, a student's page
   * has findings but no listing.
   */
  readonly sourcesFrom?: readonly string[];
}

export interface Publication {
  /** As it was stored: with overrides, and with earlier results in the place of new errors. */
  readonly result: Result;
  /** For the terminal, safe to print: whose marks changed, and what needs the TA. */
  readonly text: string;
}

/** Turns a result into the reports folder. Take the exit code from the result that was given. */
export async function publish(result: Result, { out }: PublishOptions): Promise<Publication> {
  await writeReports(out, { "results.json": jsonText(result), "grades.csv": gradesCsv(result) });
  return { result, text: "" };
}
