import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { gradersMarks } from "../gradebook/final-marks";
import { GRADEBOOK } from "../gradebook/gradebook";
import { type MarksFile, readMarksFolder } from "../gradebook/marks-file";
import { type OverrideRow, OVERRIDES, readOverrides } from "../gradebook/overrides-file";
import { readRoster, type Roster } from "../gradebook/roster";
import { readStudents, type StudentsFile } from "../gradebook/students-file";
import type { Result } from "../grading/result";
import type { Shard } from "../grading/shard";
import { fileNamesOf } from "../reports/store/file-names";
import { manifestIn, type Settings } from "../reports/store/manifest";
import { readResult, RESULTS } from "../reports/stored-result";
import { UsageError } from "../usage-error";
import { counted, listOf } from "../wording";

/** With no `overrides`, they are `overrides.csv` in the reports folder. */
export interface InputOptions extends Settings {
  /** The reports folder. */
  readonly out: string;
  /** Keep the folder's other students. */
  readonly update?: boolean;
  /** Go on even if most of the folder's students are dropped. */
  readonly replace?: boolean;
}

interface Run {
  readonly assignment: string;
  readonly shard?: Shard;
  readonly maxScore: number;
}

interface Earlier {
  /** The folder's last result, if this run is a regrade of it. */
  readonly earlier?: Result;
  /** Otherwise, why it is not. */
  readonly unlike?: string;
}

/** All that goes into the reports beside the result itself. */
export interface Inputs extends Earlier {
  readonly overrides: readonly OverrideRow[];
  readonly marks: readonly MarksFile[];
  readonly roster?: Roster;
  readonly students?: StudentsFile;
  readonly notices: string[];
}

function partOf({ shard }: { shard?: Shard }): string {
  return shard ? `part ${shard.index}/${shard.count} of a run` : "a whole class";
}

async function readEarlier(run: Run, out: string, ownOverrides: boolean): Promise<Earlier> {
  const file = path.join(out, RESULTS);
  if (!existsSync(file)) return {};
  const earlier = await readResult(file).catch((error: Error) => error.message);
  if (typeof earlier === "string") return { unlike: earlier };
  if (earlier.assignment !== run.assignment) {
    const unlike = `${file} is for ${earlier.assignment}, not ${run.assignment}.`;
    if (!ownOverrides) return { unlike };
    throw new UsageError(
      `${unlike} The overrides beside it would change the wrong marks. Choose another folder with --out, or name them with --overrides.`,
    );
  }
  if (partOf(earlier) === partOf(run)) return { earlier };
  return { unlike: `${file} holds ${partOf(earlier)}, and this is ${partOf(run)}.` };
}

export async function readAllOverrides(
  { out, overrides }: InputOptions,
  notices: string[],
): Promise<OverrideRow[]> {
  const usual = path.join(out, OVERRIDES);
  if (!overrides) return existsSync(usual) ? readOverrides(usual) : [];
  const files = new Map(overrides.map((file) => [path.resolve(file), file]));
  const rows: OverrideRow[] = [];
  for (const file of files.values()) rows.push(...(await readOverrides(file)));
  if (!files.has(path.resolve(usual)) && existsSync(usual)) {
    const inUse = await readOverrides(usual).then(
      ({ length }) => length > 0,
      () => true,
    );
    if (inUse)
      notices.push(`${usual} is not applied, because --overrides names ${listOf(overrides)}.`);
  }
  return rows;
}

export async function rosterFor(
  run: Run,
  { out, roster, column }: InputOptions,
): Promise<Roster | undefined> {
  if (roster === undefined) {
    if (column !== undefined) throw new UsageError("--column needs --roster.");
    return undefined;
  }
  if (path.resolve(roster) === path.resolve(out, GRADEBOOK)) {
    throw new UsageError(
      `The import file would replace the roster, ${roster}. Give the platform's export another name.`,
    );
  }
  return readRoster(roster, { ...run, column });
}

export async function readInputs(run: Run, options: InputOptions): Promise<Inputs> {
  if (options.missing && !options.roster && !options.students) {
    throw new UsageError("--missing needs --roster or --students, to know who is in the class.");
  }
  const notices: string[] = [];
  const overrides = await readAllOverrides(options, notices);
  const past = await readEarlier(run, options.out, !options.overrides && overrides.length > 0);
  if (options.update && past.unlike)
    throw new UsageError(`The reports cannot be updated: ${past.unlike}`);
  const {
    files: marks,
    errors,
    notices: unread,
  } = await readMarksFolder(options.out, run.assignment);
  if (errors.length > 0) throw new UsageError(errors.join("\n"));
  notices.push(...unread);
  const roster = await rosterFor(run, options);
  const students =
    options.students === undefined ? undefined : await readStudents(options.students);
  if (run.shard && (roster || students)) {
    notices.push(
      "A part of a run gets no gradebook, partners or lateness. Give --roster and --students to merge too.",
    );
  }
  return { ...past, overrides, marks, roster, students, notices };
}

export function rosterIdsOf(roster?: Roster): Set<string> | undefined {
  return roster && new Set(roster.students.map(({ ids }) => ids[0]));
}

/** Grading one resubmission into the class's folder would remove everyone else's page. */
export function refuseToDropClass(
  earlier: Result | undefined,
  count: number,
  { out, update, replace }: InputOptions,
): void {
  const before = earlier ? gradersMarks(earlier).submissions.length : 0;
  if (update || replace || count >= before / 2) return;
  throw new UsageError(
    `${out} has ${counted(before, "submission")} and this run has only ${count}, so most of the class would be dropped. ` +
      "Add --update to keep the others, or --replace to drop them.",
  );
}

/** Whether the folder's pages show hidden checks. */
export function wasReleased(out: string, earlier: Result | undefined): boolean {
  const settings = manifestIn(out)?.settings;
  if (!earlier || settings) return earlier !== undefined && settings?.release === true;
  // The first release kept no settings, so only its pages can tell.
  const student = earlier.submissions.find(({ checks }) => checks.some(({ hidden }) => hidden));
  const names = fileNamesOf(earlier.submissions.map(({ id }) => id));
  const page = student && path.join(out, "students", `${names.get(student.id)}.html`);
  return (
    page !== undefined &&
    existsSync(page) &&
    !readFileSync(page, "utf8").includes("hidden until grades are out")
  );
}
