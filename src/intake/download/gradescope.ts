import { BadFile } from "../faults";
import { LIMITS } from "../limits";
import { readWhole, type File, type Item } from "../storage/item";
import { parseMetadata, type Metadata } from "./gradescope-metadata";
import type { Download, DownloadFormat, Upload } from "./format";

const METADATA = "submission_metadata.yml";

export const gradescope: DownloadFormat = {
  name: "Gradescope",
  async read(items: readonly Item[]): Promise<Download> {
    const file = items.find(({ name }) => name === METADATA);
    if (file?.kind !== "file") return { uploads: [], unmatched: items };
    const metadata = await readMetadata(file);
    const isSubmission = ({ name }: Item): boolean => /^submission_\d+$/.test(name);
    const folders = new Map(items.filter(isSubmission).map((item) => [item.name, item]));
    const names = new Set([...folders.keys(), ...metadata.keys()]);
    return {
      uploads: [...names].flatMap((name) => uploadsOf(folders.get(name) ?? absent(name), metadata)),
      unmatched: items.filter((item) => item !== file && !isSubmission(item)),
      notes: [...names].some((name) => !metadata.has(name))
        ? [`${METADATA} is damaged or incomplete, so some ids are the names of folders.`]
        : [],
    };
  },
};

async function readMetadata(file: File): Promise<Metadata> {
  try {
    return parseMetadata(new TextDecoder().decode(await readWhole(file, LIMITS.unpackedBytes)));
  } catch (error) {
    if (error instanceof BadFile) return new Map();
    throw error;
  }
}

/** Each member of a group gets the group's work, since each needs a row in the gradebook. */
function uploadsOf(item: Item, metadata: Metadata): Upload[] {
  const { students = [{ id: item.name }], time = "" } = metadata.get(item.name) ?? {};
  return students.map((student) => ({
    item,
    wraps: true,
    origin: { platform: "Gradescope", ...(time && { submitted: time }) },
    student,
    // Students type in their own ids, so two people can have the same one.
    owner: `${student.id}_${student.name}`,
    attempt: `${time}_${item.name.padStart(32)}`,
  }));
}

function absent(name: string): Item {
  return {
    kind: "unreadable",
    name,
    reason: `is listed in ${METADATA} but is not in the download`,
  };
}
