import { isUtf8 } from "node:buffer";
import { constants, type Dirent } from "node:fs";
import { lstat, open, readdir, type FileHandle } from "node:fs/promises";
import { sep } from "node:path";
import { decode } from "iconv-lite";
import { link, type Bytes, type File, type Folder, type Item } from "./item";
import { place, topLevel, type Placed } from "./paths";

// Paths are bytes here: a name that is not UTF-8 cannot be opened again once it is a string.

export function diskFolder(path: Buffer, name: string, exclude: readonly string[] = []): Folder {
  return { kind: "folder", name, list: () => listFolder(path, exclude) };
}

export function diskFile(path: Buffer, name: string): File {
  return {
    kind: "file",
    name,
    packed: false,
    size: async () => (await lstat(path)).size,
    open: () => openFile(path),
  };
}

async function listFolder(folder: Buffer, exclude: readonly string[]): Promise<Item[]> {
  const entries = await readdir(folder, { withFileTypes: true, encoding: "buffer" });
  const prefix = folder.toString().endsWith(sep)
    ? folder
    : Buffer.concat([folder, Buffer.from(sep)]);
  const placed: Placed[] = [];
  for (const entry of entries.sort((a, b) => Buffer.compare(a.name, b.name))) {
    const path = Buffer.concat([prefix, entry.name]);
    const item = itemAt(path, entry, exclude);
    // Some tools unpack a Windows zip into files with backslashes in their names.
    if (!(await isExcluded(path.toString(), item, exclude))) placed.push(place(item.name, item));
  }
  return topLevel(placed);
}

function itemAt(path: Buffer, entry: Dirent<Buffer>, exclude: readonly string[]): Item {
  const name = isUtf8(entry.name) ? entry.name.toString() : decode(entry.name, "windows-1252");
  if (entry.isDirectory()) return diskFolder(path, name, exclude);
  if (entry.isFile()) return diskFile(path, name);
  if (entry.isSymbolicLink()) return link(name);
  return { kind: "closed", name, reason: "is a pipe, socket or device, not a file" };
}

/** A folder that only leads to an excluded one, as `out` does to `out/reports`, goes with it. */
async function isExcluded(path: string, item: Item, exclude: readonly string[]): Promise<boolean> {
  if (exclude.includes(path)) return true;
  if (item.kind !== "folder" || !exclude.some((each) => each.startsWith(path + sep))) return false;
  return (await item.list()).length === 0;
}

async function openFile(path: Buffer): Promise<Bytes> {
  // The flags hold even if the file becomes a link or a pipe after it is listed.
  const handle = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { size } = await handle.stat();
    return {
      size,
      read: (start, length) => readRange(handle, start, Math.min(length, size - start)),
      close: () => handle.close(),
    };
  } catch (error) {
    await handle.close();
    throw error;
  }
}

async function readRange(handle: FileHandle, start: number, length: number): Promise<Buffer> {
  const buffer = Buffer.alloc(Math.max(length, 0));
  let filled = 0;
  while (filled < length) {
    const { bytesRead } = await handle.read(buffer, filled, length - filled, start + filled);
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return buffer.subarray(0, filled);
}
