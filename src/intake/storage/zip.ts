import { isUtf8 } from "node:buffer";
import { fromRandomAccessReaderPromise, getFileNameLowLevel, type Entry } from "yauzl";
import { BadFile, isMachineFailure, OverLimit } from "../faults";
import type { Bytes, File, Item } from "./item";
import { entryAt, topLevel, type PathEntry } from "./paths";
import { zippedItem } from "./zip-entry";
import { ZipReader } from "./zip-reader";

const UTF8_NAME_FLAG = 0x800;

export interface Zip {
  readonly items: readonly Item[];
  close(): Promise<void>;
}

/**
 * Reads a zip's directory and unpacks nothing. `checkCount` gets the number of entries first, and
 * may throw `OverLimit`. `reportPathFaults` is off for a zip that no student made.
 */
export async function openZip(
  file: File,
  checkCount: (entries: number) => void,
  { reportPathFaults = true }: { reportPathFaults?: boolean } = {},
): Promise<Zip> {
  const bytes = await file.open();
  try {
    return {
      items: topLevel(await readDirectory(bytes, checkCount, reportPathFaults)),
      close: () => bytes.close(),
    };
  } catch (error) {
    await bytes.close();
    if (isMachineFailure(error) || error instanceof OverLimit) throw error;
    throw new BadFile("is a damaged zip, or not a zip at all", { cause: error });
  }
}

async function readDirectory(
  bytes: Bytes,
  checkCount: (entries: number) => void,
  reportPathFaults: boolean,
): Promise<PathEntry[]> {
  // With its own checks on, yauzl gives up on a whole zip at the first odd name or size.
  const zip = await fromRandomAccessReaderPromise(new ZipReader(bytes), bytes.size, {
    autoClose: false,
    decodeStrings: false,
    validateEntrySizes: false,
  });
  checkCount(zip.entryCount);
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
