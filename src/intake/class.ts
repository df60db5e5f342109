import { UsageError } from "../usage-error";
import { someOf } from "../wording";
import { isNamedLikeAClass, isOneProject } from "./download/one-or-many";
import { isContainer, isStudent, plainUpload } from "./download/plain";
import { groupUploads, type SubmissionList } from "./download/group-uploads";
import { recognise } from "./download/recognise";
import { Unwrapper, type ClassLevel } from "./download/unwrap";
import { BadFile, OverLimit } from "./faults";
import { isClutter, isMacLeftover, isArchiveName } from "./file-names";
import { by } from "../order";
import { openGivenPath } from "./storage/given-path";
import type { Item } from "./storage/item";
import type { ClassListing } from "./submission";

export interface ListOptions {
  /** Absolute paths to leave out. */
  readonly exclude?: readonly string[];
  /** The work is `.txt` files, and not source code. */
  readonly documents?: boolean;
  /** The roster's ids, which settle names that can be read in two ways. */
  readonly rosterIds?: ReadonlySet<string>;
  /** The ids already graded. With these, the path may also be one student's own folder or zip. */
  readonly gradedIds?: ReadonlySet<string>;
  /** Whether a new course repo's folder, which holds only `.gitkeep`, is a class of nobody. */
  readonly mayBeEmpty?: boolean;
}

/** Lists the class in a folder or archive. */
export async function listClass(path: string, options: ListOptions = {}): Promise<ClassListing> {
  const root = await openGivenPath(path, options.exclude);
  const unwrapper = new Unwrapper(options.documents, options.rosterIds);
  try {
    const level = isContainer(root) ? await unwrapper.find(root) : undefined;
    const listed =
      (await listOneStudent(root, level, options)) ?? (level && listLevel(level, path, options));
    if (listed) return { ...listed, close: () => unwrapper.close() };
    throw new UsageError(`${path} is not a folder or a zip. To grade one file, use "check".`);
  } catch (error) {
    await unwrapper.close();
    if (!(error instanceof BadFile || error instanceof OverLimit)) throw error;
    throw new UsageError(`${path} ${error.message}.`, { cause: error });
  }
}

/** The path itself as a submission, if this is an update and the path is one student's. */
async function listOneStudent(
  root: Item,
  level: ClassLevel | undefined,
  { gradedIds, rosterIds, documents }: ListOptions,
): Promise<SubmissionList | undefined> {
  if (!gradedIds || level?.download) return undefined;
  const named = await recognise([root], rosterIds);
  const plain = plainUpload(root, 0);
  const isOne = level ? !documents && isOneProject(level.items) : isStudent(root, documents);
  if (!named && !isOne && !gradedIds.has(plain.student.id)) return undefined;
  return groupUploads(named?.uploads ?? [plain], documents);
}

function listLevel(level: ClassLevel, path: string, options: ListOptions): SubmissionList {
  const { items, download, wrappers, outside } = level;
  const { documents = false, mayBeEmpty } = options;
  if (mayBeEmpty && items.length === 0 && outside.some(({ name }) => name === ".gitkeep")) {
    return { submissions: [], notes: [] };
  }
  if (!download && !documents && isOneProject(items)) {
    throw new UsageError(`${path} holds one submission, not a class. To grade it, use "check".`);
  }
  const { students, leftOut } = classifyUnmatched(level, documents);
  const listed = groupUploads(
    [...(download?.uploads ?? []), ...students.map(plainUpload)],
    documents,
  );
  const each = `one ${documents ? ".txt file, " : ""}folder or zip for each student`;
  if (listed.submissions.length === 0) {
    const found = leftOut.length > 0 ? `holds only ${namesOf(leftOut)}` : "is empty";
    throw new UsageError(`${path} ${found}. A class needs ${each}.`);
  }
  const layout = download ? `a ${download.platform} download` : each;
  const notes = [
    `Read as ${layout}${wrappers.length > 0 ? `, inside ${wrappers.join("/")}` : ""}.`,
  ];
  notes.push(...(download?.notes ?? []), ...listed.notes);
  if (download && students.length > 0) {
    notes.push(
      `Graded under their own names, which are not ${download.platform}'s: ${namesOf(students)}.`,
    );
  }
  if (leftOut.length > 0) notes.push(`Left out, as no student's work: ${namesOf(leftOut)}.`);
  return { submissions: listed.submissions, notes };
}

/** Of the items that no platform accounts for, which are students. */
function classifyUnmatched(
  { items, download, outside }: ClassLevel,
  documents: boolean,
): {
  students: Item[];
  leftOut: Item[];
} {
  const unmatched = download?.unmatched ?? items;
  // A download that is unpacked in place has its own zip among the students' files.
  const isOwnZip = ({ name }: Item): boolean =>
    download !== undefined && isArchiveName(name) && isNamedLikeAClass(name);
  const students = new Set([
    ...unmatched.filter((item) => isStudent(item, documents) && !isOwnZip(item)),
    ...outside.filter((item) => isStudent(item) && !isContainer(item) && !isClutter(item.name)),
  ]);
  return {
    students: [...students].sort(by(({ name }) => name)),
    leftOut: [...unmatched, ...outside].filter(
      (item) => !students.has(item) && !isMacLeftover(item.name),
    ),
  };
}

function namesOf(items: readonly Item[]): string {
  return someOf(items.map(({ name }) => name).sort(), 20);
}
