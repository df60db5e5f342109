import { isUtf8 } from "node:buffer";
import fs, { constants, type Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import { sep } from "node:path";
import { decode } from "iconv-lite";
import { BadFile } from "../faults";
import { link, type Bytes, type File, type Folder, type Item } from "./item";
import { entryAt, topLevel, type PathEntry } from "./paths";

// Paths are bytes here: a name that is not UTF-8 cannot be opened again once it is a string.

const CLOSED = -1;

/** Runs a synchronous call. Students' files are so small that this is faster than async I/O. */
function asPromise<T>(call: () => T): Promise<T> {
  return new Promise((resolve) => resolve(call()));
}

export function diskFolder(path: Buffer, name: string, exclude: readonly string[] = []): Folder {
  return { kind: "folder", name, list: () => listFolder(path, exclude) };
}

export function diskFile(path: Buffer, name: string): File {
  return {
    kind: "file",
    name,
    packed: false,
    size: () => asPromise(() => fs.lstatSync(path).size),
    open: () => asPromise(() => openFile(path)),
  };
}

async function listFolder(folder: Buffer, exclude: readonly string[]): Promise<Item[]> {
  const entries = await readdir(folder, { withFileTypes: true, encoding: "buffer" });
  const prefix = folder.toString().endsWith(sep)
    ? folder
    : Buffer.concat([folder, Buffer.from(sep)]);
  const found: PathEntry[] = [];
  for (const entry of entries.sort((a, b) => Buffer.compare(a.name, b.name))) {
    const path = Buffer.concat([prefix, entry.name]);
    const item = itemAt(path, entry, exclude);
    // Some tools unpack a Windows zip into files with backslashes in their names.
    if (!(await isExcluded(path.toString(), item, exclude))) found.push(entryAt(item.name, item));
  }
  return topLevel(found);
}

function itemAt(path: Buffer, entry: Dirent<Buffer>, exclude: readonly string[]): Item {
  const name = isUtf8(entry.name) ? entry.name.toString() : decode(entry.name, "windows-1252");
  if (entry.isDirectory()) return diskFolder(path, name, exclude);
  if (entry.isFile()) return diskFile(path, name);
  if (entry.isSymbolicLink()) return link(name);
  return { kind: "unreadable", name, reason: "is a pipe, socket or device, not a file" };
}

/** A folder that only leads to an excluded one, as `out` does to `out/reports`, goes with it. */
async function isExcluded(path: string, item: Item, exclude: readonly string[]): Promise<boolean> {
  if (exclude.includes(path)) return true;
  if (item.kind !== "folder" || !exclude.some((each) => each.startsWith(path + sep))) return false;
  return (await item.list()).length === 0;
}

function openFile(path: Buffer): Bytes {
  // Windows has no O_NOFOLLOW.
  if (process.platform === "win32" && fs.lstatSync(path).isSymbolicLink()) {
    throw new BadFile("has become a link, and links are never followed");
  }
  // The flags hold even if the file becomes a link or a pipe after it is listed.
  let file = fs.openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  // The system gives a closed file's number to the next, so it must never be used again.
  const close = (): void => {
    const open = file;
    file = CLOSED;
    if (open !== CLOSED) fs.closeSync(open);
  };
  try {
    const { size } = fs.fstatSync(file);
    return {
      size,
      read: (start, length) =>
        asPromise(() => readRange(file, start, Math.min(length, size - start))),
      close: () => asPromise(close),
    };
  } catch (error) {
    close();
    throw error;
  }
}

function readRange(file: number, start: number, length: number): Buffer {
  const buffer = Buffer.alloc(Math.max(length, 0));
  let filled = 0;
  while (filled < length) {
    const count = fs.readSync(file, buffer, filled, length - filled, start + filled);
    if (count === 0) break;
    filled += count;
  }
  return buffer.subarray(0, filled);
}
