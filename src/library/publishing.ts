import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { GRADEBOOK, gradebookOf } from "../gradebook/gradebook";
import { applyOverrides, overridesOf } from "../gradebook/overrides";
import { OVERRIDES, OVERRIDES_HEAD, checkMaximums } from "../gradebook/overrides-file";
import { goneFrom, keepGoodResults, keptWarnings, regradeLines } from "../gradebook/regrade";
import type { Assignment } from "../grading/assignment";
import type { Result } from "../grading/result";
import { rounded } from "../grading/scoring";
import type { Shard } from "../grading/shard";
import { cannotWrite } from "../reports/folder";
import { gradesCsv } from "../reports/grades-csv";
import { classPage } from "../reports/html/class-page";
import { studentPage } from "../reports/html/student-page";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import { Draft, recover } from "../reports/store/draft";
import { fileNamesOf } from "../reports/store/file-names";
import { withLock } from "../reports/store/lock";
import { type Manifest, manifestIn } from "../reports/store/manifest";
import { type Source, type SourceReader, sourcesIn, storedPaths } from "../reports/store/sources";
import { RESULTS, resultsFileOf } from "../reports/stored-result";
import { type InputOptions, readInputs } from "./publishing-inputs";

export { readResult } from "../reports/stored-result";

export interface PublishOptions extends InputOptions {
  /** Convert the gradebook's scores to what its column is out of. */
  readonly scale?: boolean;
  /** Show hidden checks on the students' pages. */
  readonly release?: boolean;
  /**
   * Sources are not in a result. They lie beside it, in its reports folder's `sources/`. To join
   * results, name here the paths that `readResult` was given. Without its sources, a student's page
   * has findings but no listing.
   */
  readonly sourcesFrom?: readonly string[];
  /** Sources that are in no reports folder yet. It is asked for one student at a time. */
  readonly sources?: SourceReader;
  /** Gets the final marks before any is written, so that a full disk does not lose them. */
  readonly onSettled?: (result: Result) => void;
}

export interface Publication {
  /** As it was stored: with overrides, and with earlier results in the place of new errors. */
  readonly result: Result;
  /** For the terminal, safe to print: whose marks changed, and what needs the TA. */
  readonly text: string;
}

async function inFolder<T>(out: string, work: () => Promise<T>): Promise<T> {
  try {
    return await withLock(out, () => {
      recover(out);
      return work();
    });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? cannotWrite(out, error) : error;
  }
}

/** Finds before the grading, and not after it, what would keep its results from being published. */
export async function checkPublishable(
  { name, checks }: Assignment,
  options: InputOptions & { readonly shard?: Shard },
): Promise<void> {
  const maxScore = rounded(checks.reduce((sum, { points }) => sum + points, 0));
  const run = { assignment: name, shard: options.shard, maxScore };
  const { overrides } = await inFolder(options.out, () => readInputs(run, options));
  checkMaximums(overrides, checks);
}

async function writeStudents(
  draft: Draft,
  result: Result,
  names: ReadonlyMap<string, string>,
  options: PublishOptions,
): Promise<Manifest["sources"]> {
  const given = await Promise.all((options.sourcesFrom ?? []).map(resultsFileOf));
  const folders = [...given.map((file) => path.dirname(file)), options.out];
  const readers = [...(options.sources ? [options.sources] : []), ...folders.map(sourcesIn)];
  const index: Manifest["sources"] = [];
  for (const submission of result.submissions) {
    const { id, digest } = submission;
    let sources: readonly Source[] | undefined;
    for (const read of readers) sources ??= await read(submission);
    draft.add(
      `students/${names.get(id)}.html`,
      studentPage(result.assignment, submission, sources ?? [], options),
    );
    if (!sources) continue;
    const stored = storedPaths(sources).map((file) => `sources/${names.get(id)}/${file}`);
    sources.forEach(({ text }, at) => draft.add(stored[at], text));
    index.push({
      id,
      digest,
      files: sources.map((source, at) => ({ path: source.path, stored: stored[at] })),
    });
  }
  return index;
}

/** Results that are joined may have had overrides of their own. */
function droppedOverrides(given: Result, settled: Result, file: string): string[] {
  return given.submissions.flatMap((submission, at) => {
    const now = overridesOf(settled.submissions[at]);
    const lost = [...overridesOf(submission)].filter(
      ([id, { points }]) => !now.has(id) || now.get(id)?.points !== points,
    );
    return lost.map(
      ([id]) =>
        `${submission.id} came with an override of ${id} that is not in ${file}, so it no longer counts.`,
    );
  });
}

async function replaceReports(given: Result, options: PublishOptions): Promise<Publication> {
  const { out } = options;
  const maxScore = given.submissions.at(0)?.maxScore ?? 0;
  const { earlier, unlike, overrides, roster, notices } = await readInputs(
    { ...given, maxScore },
    options,
  );
  const manifest = manifestIn(out);
  const past = { earlier, witnessed: manifest?.witnessed ?? {} };
  const { result, witnessed, ...applied } = applyOverrides(
    keepGoodResults(given, earlier),
    overrides,
    past,
  );
  options.onSettled?.(result);

  const gradebook = roster && gradebookOf(result, roster, options.scale);
  const warnings = [
    ...keptWarnings(result),
    ...applied.warnings,
    ...droppedOverrides(given, result, overrides.file),
    ...(gradebook?.warnings ?? []),
  ];
  const draft = new Draft(out, [RESULTS, ...(manifest?.files ?? [])]);
  try {
    const gone = earlier && goneFrom(earlier, result).length > 0;
    const loss =
      unlike ?? (gone ? `${path.join(out, RESULTS)} holds students who are now gone.` : undefined);
    if (loss) notices.push(`${loss} It is saved as ${draft.save(RESULTS)}.`);
    const names = fileNamesOf(result.submissions.map(({ id }) => id));
    const sources = await writeStudents(draft, result, names, options);
    draft.add("index.html", classPage(result, names, warnings));
    draft.add("grades.csv", gradesCsv(result));
    draft.add(RESULTS, jsonText(result));
    if (gradebook) draft.add(GRADEBOOK, gradebook.csv);
    else if (manifest?.files.includes(GRADEBOOK))
      notices.push(
        `The earlier ${GRADEBOOK} is removed, as it may be out of date. --roster makes a new one.`,
      );
    if (!existsSync(path.join(out, OVERRIDES))) {
      writeFileSync(path.join(out, OVERRIDES), OVERRIDES_HEAD, { flag: "wx" });
    }
    draft.commit({ sources, witnessed });
  } finally {
    draft.discard();
  }
  for (const [name, copy] of draft.saved) {
    if (name !== RESULTS) notices.push(`${name} was not the grader's, and is saved as ${copy}.`);
  }
  const lines = [
    ...(earlier ? regradeLines(earlier, result) : []),
    ...(gradebook ? [gradebook.summary] : []),
    ...[...notices, ...warnings].map((warning) => `warning: ${warning}`),
  ];
  return { result, text: lines.map((line) => `${oneLine(line)}\n`).join("") };
}

/** Turns a result into the reports folder. Take the exit code from the result that was given. */
export function publish(result: Result, options: PublishOptions): Promise<Publication> {
  return inFolder(options.out, () => replaceReports(result, options));
}
