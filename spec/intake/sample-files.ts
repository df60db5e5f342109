import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { listClass } from "../../src/intake/class";
import { readSubmission } from "../../src/intake/single";
import type { Submission } from "../../src/intake/submission";

/** By path. A path that ends in a slash is an empty folder. */
export type Files = Readonly<Record<string, string | Buffer>>;

export const BEAR = "public class Bear extends Critter {\n  // café — “polar”\n}\n";
export const LION = "public class Lion extends Critter {\n}\n";
export const COMPILED = Buffer.from("cafebabe0000003d001d0a00020003", "hex");

const made: string[] = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function folderOf(files: Files): string {
  const root = mkdtempSync(join(tmpdir(), "intake-"));
  made.push(root);
  for (const [path, content] of Object.entries(files)) {
    const isFolder = path.endsWith("/");
    mkdirSync(isFolder ? join(root, path) : dirname(join(root, path)), { recursive: true });
    if (!isFolder) writeFileSync(join(root, path), content);
  }
  return root;
}

export function fileOf(name: string, content: string | Buffer): string {
  return join(folderOf({ [name]: content }), name);
}

export function zipOf(
  files: Files,
  options: { compress?: boolean; mode?: number } = {},
): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    if (path.endsWith("/")) zip.addEmptyDirectory(path);
    else zip.addBuffer(Buffer.from(content), path, { mtime: new Date(2026, 0, 1), ...options });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** Gives a zip the names that yazl refuses to write. Both texts have the same length in bytes. */
export function renamed(zip: Buffer, from: string, to: string): Buffer {
  return Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");
}

const DIRECTORY_FIELDS = { flags: [8, 2], method: [10, 2], checksum: [16, 4], size: [24, 4] };

/** Overwrites a field in the directory record of the zip's last entry. */
export function patched(zip: Buffer, field: keyof typeof DIRECTORY_FIELDS, value: number): Buffer {
  const copy = Buffer.from(zip);
  const [offset, length] = DIRECTORY_FIELDS[field];
  copy.writeUIntLE(value, copy.lastIndexOf("PK\x01\x02") + offset, length);
  return copy;
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, data]) => [`${folder}/${path}`, data]),
  );
}

export function numbered(count: number, pathOf: (index: number) => string, content = ""): Files {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [pathOf(index), content]));
}

export function readFolder(files: Files): Promise<Submission> {
  return readSubmission(folderOf(files));
}

export function readZip(zip: Buffer): Promise<Submission> {
  return readSubmission(fileOf("work.zip", zip));
}

export async function readClass(
  path: string,
  exclude?: readonly string[],
): Promise<{ submissions: Submission[]; ids: string[]; notes: string }> {
  const listing = await listClass(path, { exclude });
  try {
    const submissions = await Promise.all(listing.submissions.map((each) => each.read()));
    return {
      submissions,
      ids: listing.submissions.map(({ id }) => id),
      notes: listing.notes.join("\n"),
    };
  } finally {
    await listing.close();
  }
}

export function pathsOf({ files }: Submission): string[] {
  return files.map(({ path }) => path);
}
