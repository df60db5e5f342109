import { UsageError } from "../usage-error";
import { someOf } from "../wording";
import { isNamedLikeAClass, isOneProject } from "./download/one-or-many";
import { isContainer, isStudent, plainUpload } from "./download/plain";
import { groupUploads, type SubmissionList } from "./download/group-uploads";
import { Unwrapper, type ClassLevel } from "./download/unwrap";
import { BadFile, OverLimit } from "./faults";
import { isClutter, isMacLeftover, isZipName } from "./file-names";
import { by } from "../order";
import { openGivenPath } from "./storage/given-path";
import type { Item } from "./storage/item";
import type { ClassListing } from "./submission";

/** Lists the class in a folder or zip. `exclude` holds absolute paths to leave out. */
export async function listClass(
  path: string,
  options: { exclude?: readonly string[]; documents?: boolean } = {},
): Promise<ClassListing> {
  const root = await openGivenPath(path, options.exclude);
  if (root.kind === "file" && !isZipName(root.name)) {
    throw new UsageError(`${path} is not a folder or a zip. To grade one file, use "check".`);
  }
  const unwrapper = new Unwrapper(options.documents);
  try {
    return {
      ...listLevel(await unwrapper.find(root), path, options.documents),
      close: () => unwrapper.close(),
    };
  } catch (error) {
    await unwrapper.close();
    if (!(error instanceof BadFile || error instanceof OverLimit)) throw error;
    throw new UsageError(`${path} ${error.message}.`, { cause: error });
  }
}

function listLevel(level: ClassLevel, path: string, documents = false): SubmissionList {
  const { items, download, wrappers } = level;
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
    download !== undefined && isZipName(name) && isNamedLikeAClass(name);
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
