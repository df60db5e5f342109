import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type FinalMarks, finalMarks, gradersMarks } from "../gradebook/final-marks";
import { GRADEBOOK, gradebookOf } from "../gradebook/gradebook";
import { checkMaximums, OVERRIDES, OVERRIDES_HEAD } from "../gradebook/overrides-file";
import {
  droppedOverrides,
  goneFrom,
  keepGoodResults,
  keptWarnings,
  regradeLines,
  replacedWork,
  updated,
} from "../gradebook/regrade";
import type { Assignment } from "../grading/assignment";
import type { Result } from "../grading/result";
import { totalPoints } from "../grading/scoring";
import type { Shard } from "../grading/shard";
import { attentionIn } from "../reports/class-text";
import { feedbackText } from "../reports/feedback";
import { cannotWrite } from "../reports/folder";
import { gradesCsv } from "../reports/grades-csv";
import { classPage } from "../reports/html/class-page";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import { Draft, recover } from "../reports/store/draft";
import { fileNamesOf } from "../reports/store/file-names";
import { withLock } from "../reports/store/lock";
import { manifestIn } from "../reports/store/manifest";
import { readResult, RESULTS } from "../reports/stored-result";
import { digestsFromHistory } from "./override-history";
import { addStudentFiles, foldersOf, type StudentFileOptions } from "./publishing-files";
import {
  type InputOptions,
  type Inputs,
  readInputs,
  refuseToDropClass,
  wasReleased,
} from "./publishing-inputs";
import {
  droppedFlags,
  lastSettings,
  storedSettings,
  withLastSettings,
} from "./publishing-settings";

export { readResult };

export interface PublishOptions extends InputOptions, Omit<StudentFileOptions, "out" | "release"> {
  /** List every changed mark, and not only the first few. */
  readonly verbose?: boolean;
  /** Gets the final marks before any is written, so that a full disk does not lose them. */
  readonly onSettled?: (result: Result) => void;
}

export interface Publication {
  /** As it was stored: the final marks, with earlier results in the place of new errors. */
  readonly result: Result;
  /** For the terminal, safe to print: whose marks changed, and what needs the TA. */
  readonly text: string;
}

/** Does the work while no other run writes to the reports folder. */
export async function inFolder<T>(out: string, work: () => Promise<T>): Promise<T> {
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
): Promise<Inputs> {
  const run = { assignment: name, shard: options.shard, maxScore: totalPoints(checks) };
  const inputs = await inFolder(options.out, () => readInputs(run, options));
  checkMaximums(inputs.overrides, checks);
  return inputs;
}

/** The final marks of the class that the folder will hold. */
async function settle(given: Result, inputs: Inputs, options: PublishOptions): Promise<FinalMarks> {
  const { earlier, overrides } = inputs;
  const before = earlier && gradersMarks(earlier);
  const graded = keepGoodResults(gradersMarks(given), before);
  const own = options.update && before ? updated(before, graded) : graded;
  if (!own.shard) refuseToDropClass(earlier, own.submissions.length, options);
  const witnessed = {
    ...(!earlier && options.work && (await digestsFromHistory(own, inputs, options.work))),
    ...manifestIn(options.out)?.witnessed,
  };
  const ofWholeClass = !own.shard && {
    roster: inputs.roster,
    students: inputs.students,
    missing: options.missing,
  };
  const marks = finalMarks(own, {
    overrides,
    marks: inputs.marks,
    earlier,
    witnessed,
    ...ofWholeClass,
  });
  const warnings = [
    ...keptWarnings(own),
    ...marks.warnings,
    ...droppedOverrides(given, marks.result),
  ];
  return { ...marks, warnings };
}

/** Keeps a copy of the folder's results if this run would lose any of them, and says so. */
function saveEarlier(
  draft: Draft,
  { earlier, unlike }: Inputs,
  result: Result,
  out: string,
): string[] {
  if (unlike) return [`${unlike} It is saved as ${draft.save(RESULTS)}.`];
  if (!earlier || goneFrom(gradersMarks(earlier), result).length === 0) return [];
  const file = path.join(out, RESULTS);
  return [
    `${file} holds students who are now gone. It is saved as ${draft.save(RESULTS)}. To keep students who are not in a run, use --update.`,
  ];
}

/** Replaces all the reports at once, and gives the lines to print. */
async function writeReports(
  marks: FinalMarks,
  inputs: Inputs,
  options: PublishOptions,
): Promise<string[]> {
  const { out, scale } = options;
  const {
    result,
    witnessed,
    directory: { roster },
  } = marks;
  const { files: ours = [], replaced: known = {} } = manifestIn(out) ?? {};
  const { replaced, warnings: undone } = replacedWork(
    known,
    inputs.earlier,
    result,
    options.update,
  );
  const gradebook =
    roster && result.submissions.length > 0
      ? gradebookOf(marks, roster, { scale, feedbackOf: (one) => feedbackText(one, options) })
      : undefined;
  const draft = new Draft(out, [RESULTS, ...ours]);
  try {
    const notices = [...inputs.notices, ...saveEarlier(draft, inputs, result, out)];
    const names = fileNamesOf(result.submissions.map(({ id }) => id));
    const students = await addStudentFiles(draft, marks, names, options);
    const warnings = [
      ...attentionIn(result),
      ...undone,
      ...marks.warnings,
      ...(gradebook?.warnings ?? []),
      ...students.warnings,
    ];
    draft.add("index.html", classPage(result, names, warnings));
    draft.add("grades.csv", gradesCsv(result));
    draft.add(RESULTS, jsonText(result));
    if (gradebook) draft.add(GRADEBOOK, gradebook.csv);
    else if (ours.includes(GRADEBOOK)) {
      notices.push(
        `The earlier ${GRADEBOOK} is removed, as it may be out of date. --roster makes a new one.`,
      );
    }
    if (!existsSync(path.join(out, OVERRIDES))) {
      writeFileSync(path.join(out, OVERRIDES), OVERRIDES_HEAD, { flag: "wx" });
    }
    const settings = storedSettings(out, { ...options, work: result.shard && options.work });
    draft.commit({ sources: students.sources, witnessed, replaced, settings });
    for (const [name, copy] of draft.saved) {
      if (name !== RESULTS) notices.push(`${name} was not the grader's, and is saved as ${copy}.`);
    }
    return [
      ...(gradebook?.summary ?? []),
      ...students.summary,
      ...[...notices, ...warnings].map((warning) => `warning: ${warning}`),
    ];
  } finally {
    draft.discard();
  }
}

async function replaceReports(given: Result, flags: PublishOptions): Promise<Publication> {
  const maxScore = given.submissions.at(0)?.maxScore ?? 0;
  const inputs = await readInputs({ ...given, maxScore }, flags);
  const { earlier } = inputs;
  if (earlier) inputs.notices.push(...droppedFlags(lastSettings(flags.out), flags));
  // The parts of a run know what was graded, and by which rules.
  const { assignment, edition, work } =
    (await foldersOf(flags.sourcesFrom)).slice(0, 1).map(lastSettings)[0] ?? {};
  const release = flags.release ?? wasReleased(flags.out, earlier);
  const options = { assignment, edition, work, ...flags, release };
  const marks = await settle(given, inputs, options);
  options.onSettled?.(marks.result);
  const lines = [
    ...(earlier ? regradeLines(earlier, marks.result, options.verbose) : []),
    ...(release && !flags.release
      ? ["The pages stay released. --no-release hides the hidden checks again."]
      : []),
    ...(await writeReports(marks, inputs, options)),
  ];
  return { result: marks.result, text: lines.map((line) => `${oneLine(line)}\n`).join("") };
}

/** Turns a result into the reports folder. Take the exit code from the result that was given. */
export function publish(result: Result, options: PublishOptions): Promise<Publication> {
  return inFolder(options.out, () => replaceReports(result, options));
}

/**
 * Takes a folder's stored results to the final marks again, and writes all its reports. It grades
 * nothing. The markers' files are read anew, and so are the overrides, roster and students file that
 * the last run named. `changes` take the place of what is stored.
 */
export function republish(
  options: PublishOptions,
  changes: Pick<Result, "rubric"> = {},
): Promise<Publication> {
  return inFolder(options.out, async () => {
    const stored = gradersMarks(await readResult(options.out));
    return replaceReports({ ...stored, ...changes }, withLastSettings(options));
  });
}
