import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { isClutter } from "../intake/file-names";
import { by } from "../order";
import { writeReports } from "../reports/folder";
import { fileNamesOf } from "../reports/store/file-names";
import { withLock } from "../reports/store/lock";
import { jsonIn } from "../reports/stored-result";
import { UsageError } from "../usage-error";

/* A marker's file, `marks/NAME.json` in the reports folder. Only that marker's `review` writes it. */

export const MARKS = "marks";

const about = {
  student: z.string(),
  /** The digest of the work that the marker saw. */
  work: z.string().optional(),
};

const mark = z.strictObject({
  ...about,
  /** A check's id, `total` or `adjustment/NAME`. */
  check: z.string(),
  /** The ids of rubric items. An empty list is a mark too. */
  items: z.array(z.string()).optional(),
  /** These count in the place of the items' points. */
  points: z.number().optional(),
  comment: z.string().optional(),
  /** The ids of the other opinions that this one was chosen over. */
  replaces: z.array(z.string()).optional(),
});

const lineComment = z.strictObject({
  ...about,
  file: z.string(),
  line: z.int().min(1),
  source: z.string().optional(),
  text: z.string(),
});

const checkedFlag = z.strictObject({ ...about, flag: z.string() });

const schema = z.object({
  schemaVersion: z.literal(1),
  assignment: z.string(),
  marker: z.string(),
  entries: z.array(z.union([mark, lineComment, checkedFlag])),
});

export type Mark = z.infer<typeof mark>;
export type Entry = z.infer<typeof schema>["entries"][number];

export interface MarksFile {
  readonly file: string;
  readonly marker: string;
  readonly entries: readonly Entry[];
}

export interface MarksFolder {
  readonly files: readonly MarksFile[];
  /** Why files cannot be read. No marks are final while there is one. */
  readonly errors: readonly string[];
  readonly notices: readonly string[];
}

export function marksFileOf(out: string, marker: string): string {
  const [name] = fileNamesOf([marker.normalize().toLowerCase()]).values();
  return path.join(out, MARKS, `${name}.json`);
}

/** A file holds one entry for each key. */
export function entryKey(entry: Entry): string {
  if ("check" in entry) return JSON.stringify([entry.student, "check", entry.check]);
  const what = "flag" in entry ? ["flag", entry.flag] : ["line", entry.file, entry.line];
  return JSON.stringify([entry.student, ...what, entry.work]);
}

async function readMarks(out: string, file: string, assignment: string): Promise<MarksFile> {
  const { data, error } = schema.safeParse(await jsonIn(file));
  if (error) {
    const [key, at] = error.issues[0].path;
    const place = typeof at === "number" ? `Entry ${at + 1}` : `Its "${String(key ?? "entries")}"`;
    throw new UsageError(`${file} is not a marker's file as review writes it. ${place} is wrong.`);
  }
  if (data.assignment !== assignment) {
    throw new UsageError(
      `${file} holds marks for ${data.assignment}, not ${assignment}. Move it away, or correct "assignment" in it.`,
    );
  }
  const keys = data.entries.map(entryKey);
  const last = new Map(keys.map((key, at) => [key, at]));
  const twice = keys.findIndex((key, at) => last.get(key) !== at);
  if (twice >= 0) {
    throw new UsageError(
      `${file} has two entries about the same thing for ${data.entries[twice].student}. Keep one of them.`,
    );
  }
  // A copy such as "ana (1).json" must not pass for Ana's own file.
  const marker = marksFileOf(out, data.marker) === file ? data.marker : path.basename(file);
  return { file, marker, entries: data.entries };
}

export async function readMarksFolder(out: string, assignment: string): Promise<MarksFolder> {
  const folder = path.join(out, MARKS);
  const names = existsSync(folder) ? await readdir(folder) : [];
  const [files, errors, notices]: [MarksFile[], string[], string[]] = [[], [], []];
  for (const name of names.filter((one) => !isClutter(one)).sort()) {
    const file = path.join(folder, name);
    if (!/\.json$/i.test(name)) {
      notices.push(`${file} is not applied. A marker's file lies in ${folder} and ends in .json.`);
      continue;
    }
    await readMarks(out, file, assignment).then(
      (read) => files.push(read),
      ({ message }: Error) => errors.push(message),
    );
  }
  return { files, errors, notices };
}

/** By key: the new entry, or nothing to remove it. */
export type Edits = ReadonlyMap<string, Entry | undefined>;

/** Saves edits to a marker's file, whole or not at all. It gives the edits that undo them. */
export function saveEdits(
  out: string,
  { assignment, marker }: { readonly assignment: string; readonly marker: string },
  edits: Edits,
): Promise<Edits> {
  const file = marksFileOf(out, marker);
  return withLock(path.dirname(file), async () => {
    const stored = existsSync(file) ? (await readMarks(out, file, assignment)).entries : [];
    const before = new Map(stored.map((entry) => [entryKey(entry), entry]));
    // With one entry a line, in a fixed order, git shows and merges changes well.
    const lines = [...new Map([...before, ...edits])]
      .sort(by(([key]) => key))
      .flatMap(([, entry]) => (entry ? `\n${JSON.stringify(entry)}` : []));
    const head = JSON.stringify({ schemaVersion: 1, assignment, marker }).slice(0, -1);
    const text = `${head},"entries":[${lines.join(",")}\n]}\n`;
    await writeReports(path.dirname(file), { [path.basename(file)]: text });
    return new Map([...edits.keys()].map((key) => [key, before.get(key)]));
  });
}
