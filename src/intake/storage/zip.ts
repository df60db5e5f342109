import { isUtf8 } from "node:buffer";
import { fromRandomAccessReaderPromise, getFileNameLowLevel, type Entry } from "yauzl";
import type { ArchiveOptions, Bytes } from "./item";
import { entryAt, type PathEntry } from "./paths";
import { zippedItem } from "./zip-entry";
import { ZipReader } from "./zip-reader";

const UTF8_NAME_FLAG = 0x800;

/** Reads a zip's directory and unpacks nothing. */
export async function zipEntries(
  bytes: Bytes,
  { spend, reportPathFaults }: ArchiveOptions,
): Promise<PathEntry[]> {
  // With its own checks on, yauzl gives up on a whole zip at the first odd name or size.
  const zip = await fromRandomAccessReaderPromise(new ZipReader(bytes), bytes.size, {
    autoClose: false,
    decodeStrings: false,
    validateEntrySizes: false,
  });
  spend("zipEntries", zip.entryCount);
  const entries: PathEntry[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const item = /[/\\]$/.test(name) ? undefined : zippedItem(name, entry, zip, bytes);
    const found = entryAt(name, item);
    entries.push(reportPathFaults ? found : { path: found.path, item });
  }
  return entries;
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes UTF-8 names without setting the flag that says so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_NAME_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, true);
}
