import type { Item } from "../storage/item";
import type { Work } from "../work/inventory";
import { recognise } from "./recognise";

/**
 * A download that lies among other folders is listed as one student's. Grading it would give one
 * mark for a mix of everyone's files.
 */
export async function refuseIfDownload(work: Work): Promise<Work> {
  const names = new Set((work.documents ?? work.files).flatMap(({ path }) => path.split("/")));
  const platform = await platformOfSeveral([...names]);
  if (!platform) return work;
  const unreadable = `This is a ${platform} download with several students' work. Give its own path to "grade".`;
  return { files: [], notes: [], unread: [], unreadable };
}

async function platformOfSeveral(names: readonly string[]): Promise<string | undefined> {
  // Attempts that a student numbers are small numbers; Gradescope's ids are not.
  if (names.filter((name) => /^submission_\d{4,}$/.test(name)).length > 1) return "Gradescope";
  const download = await recognise(
    names.map((name): Item => ({ kind: "unreadable", name, reason: "" })),
  );
  const owners = new Set(download?.uploads.map(({ owner }) => owner));
  return owners.size > 1 ? download?.platform : undefined;
}
