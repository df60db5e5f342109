import path from "node:path";
import type { FinalMarks } from "../gradebook/final-marks";
import { moodle } from "../gradebook/moodle-worksheet";
import type { SubmissionResult } from "../grading/result";
import { isSettled } from "../grading/scoring";
import { moodleFeedbackPrefix } from "../intake/download/moodle";
import { FEEDBACK, feedbackText, feedbackZip } from "../reports/feedback";
import { studentPage } from "../reports/html/student-page";
import type { Draft } from "../reports/store/draft";
import type { Manifest } from "../reports/store/manifest";
import { type Source, type SourceReader, sourcesIn, storedPaths } from "../reports/store/sources";
import { resultsFileOf } from "../reports/stored-result";
import { nameOf } from "../reports/terminal";
import { counted, someOf } from "../wording";

export interface StudentFileOptions {
  readonly out: string;
  /** Show hidden checks to students. By default, as in the folder's last run. */
  readonly release?: boolean;
  /**
   * Sources are not in a result. They lie beside it, in its reports folder's `sources/`. To join
   * results, name here the paths that `readResult` was given. Without its sources, a student's page
   * has findings but no listing.
   */
  readonly sourcesFrom?: readonly string[];
  /** Sources that are in no reports folder yet. It is asked for one student at a time. */
  readonly sources?: SourceReader;
}

interface StudentFiles {
  readonly sources: Manifest["sources"];
  readonly summary: readonly string[];
  readonly warnings: readonly string[];
}

export async function foldersOf(results: readonly string[] = []): Promise<string[]> {
  return (await Promise.all(results.map(resultsFileOf))).map((file) => path.dirname(file));
}

/** How each student's name in feedback.zip must start. */
function feedbackPrefixes({ directory }: FinalMarks): Map<string, string | undefined> {
  return new Map(
    directory.people.map(({ id, submission, row }) => {
      // Moodle also takes a file for a student who uploaded nothing, unless it marks groups.
      const canBeNamed = directory.roster?.platform === moodle && row && row.group === undefined;
      const made = canBeNamed
        ? moodleFeedbackPrefix(row.name || "Participant", row.ids[0])
        : undefined;
      return [id, submission?.origin?.feedbackPrefix ?? made];
    }),
  );
}

/** Adds each student's page and sources, and the zip that returns the feedback. */
export async function addStudentFiles(
  draft: Draft,
  marks: FinalMarks,
  names: ReadonlyMap<string, string>,
  options: StudentFileOptions,
): Promise<StudentFiles> {
  const { assignment, submissions, shard } = marks.result;
  const folders = [...(await foldersOf(options.sourcesFrom)), options.out];
  const readers = [...(options.sources ? [options.sources] : []), ...folders.map(sourcesIn)];
  const prefixes = shard ? new Map<string, undefined>() : feedbackPrefixes(marks);
  const index: Manifest["sources"] = [];
  const feedback = new Map<string, string>();
  const unnamed: SubmissionResult[] = [];
  for (const submission of submissions) {
    const { id, digest, sharedFrom, origin } = submission;
    let sources: readonly Source[] | undefined;
    for (const read of readers) sources ??= await read({ ...submission, id: sharedFrom ?? id });
    const page = studentPage(assignment, submission, sources ?? [], options);
    draft.add(`students/${names.get(id)}.html`, page);

    const prefix = prefixes.get(id);
    if (isSettled(submission) && !prefix && !submission.missing) unnamed.push(submission);
    // Canvas shows the file under the name of the student's own, which only plain text survives.
    if (isSettled(submission) && prefix) {
      if (origin?.platform === "Canvas")
        feedback.set(`${prefix}feedback.txt`, feedbackText(submission, options));
      else feedback.set(`${prefix}feedback.html`, page);
    }

    // A partner's copy would be found by every similarity tool.
    if (!sources || sharedFrom) continue;
    const stored = storedPaths(sources).map((file) => `sources/${names.get(id)}/${file}`);
    sources.forEach(({ text }, at) => draft.add(stored[at], text));
    index.push({
      id,
      digest,
      files: sources.map((source, at) => ({ path: source.path, stored: stored[at] })),
    });
  }
  if (![...prefixes.values()].some(Boolean)) return { sources: index, summary: [], warnings: [] };
  const lacksHidden =
    !options.release &&
    feedback.size > 0 &&
    submissions[0].checks.some(({ hidden, maxScore }) => hidden && maxScore > 0);
  draft.add(FEEDBACK, await feedbackZip(feedback));
  return {
    sources: index,
    summary: [
      `${FEEDBACK} has ${counted(feedback.size, "file")} to upload.`,
      ...(lacksHidden
        ? ["Its scores leave out the hidden checks, unlike the gradebook's. --release adds them."]
        : []),
    ],
    warnings:
      unnamed.length > 0
        ? [
            `Not in ${FEEDBACK}, as the platform has no file of theirs to attach it to. Send them their pages: ${someOf(unnamed.map(nameOf), 20)}.`,
          ]
        : [],
  };
}
