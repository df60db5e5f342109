import { UsageError } from "../usage-error";
import { isNamedLikeAClass, isOneProject } from "./download/one-or-many";
import { isStudent, plainUpload } from "./download/plain";
import { rosterOf, type Roster } from "./download/roster";
import { Unwrapper, type ClassLevel } from "./download/unwrap";
import { BadFile, OverLimit } from "./faults";
import { isZipName } from "./file-names";
import { by } from "./order";
import { openGivenPath } from "./storage/given-path";
import type { Item } from "./storage/item";
import type { ClassListing } from "./submission";
import { listed } from "./wording";

/** Lists the class in a folder or zip. `exclude` holds absolute paths to leave out. */
export async function listClass(
  path: string,
  options: { exclude?: readonly string[] } = {},
): Promise<ClassListing> {
  const root = await openGivenPath(path, options.exclude);
  if (root.kind === "file" && !isZipName(root.name)) {
    throw new UsageError(`${path} is not a folder or a zip. To grade one file, use "check".`);
  }
  const unwrapper = new Unwrapper();
  try {
    return { ...listLevel(await unwrapper.find(root), path), close: () => unwrapper.close() };
  } catch (error) {
    await unwrapper.close();
    if (!(error instanceof BadFile || error instanceof OverLimit)) throw error;
    throw new UsageError(`${path} ${error.message}.`, { cause: error });
  }
}

function listLevel({ items, download, wrappers, outside }: ClassLevel, path: string): Roster {
  if (!download && isOneProject(items)) {
    throw new UsageError(`${path} holds one submission, not a class. To grade it, use "check".`);
  }
  const strays = download?.strays ?? items;
  // A download that is unpacked in place has its own zip among the students' files.
  const isOwnZip = ({ name }: Item): boolean =>
    download !== undefined && isZipName(name) && isNamedLikeAClass(name);
  const counts = (item: Item): boolean => isStudent(item) && !isOwnZip(item);
  const students = strays.filter(counts).sort(by(({ name }) => name));
  const { submissions, notes } = rosterOf([
    ...(download?.uploads ?? []),
    ...students.map(plainUpload),
  ]);
  const leftOut = namesOf([...outside, ...strays.filter((item) => !counts(item))]);
  if (submissions.length === 0) {
    const found = leftOut ? `holds no submissions, only ${leftOut}` : "is empty";
    throw new UsageError(`${path} ${found}. A class needs one folder or zip for each student.`);
  }
  const layout = download
    ? `a ${download.platform} download`
    : "one folder or zip for each student";
  return {
    submissions,
    notes: [
      `Read as ${layout}${wrappers.length > 0 ? `, inside ${wrappers.join("/")}` : ""}.`,
      ...(download?.notes ?? []),
      ...(download && students.length > 0
        ? [`Not named as ${download.platform} does, so listed by name: ${namesOf(students)}.`]
        : []),
      ...notes,
      ...(leftOut ? [`Left out, as no student's submission: ${leftOut}.`] : []),
    ],
  };
}

function namesOf(items: readonly Item[]): string {
  return listed(items.map(({ name }) => name).sort(), 20);
}
