import { promisify } from "node:util";
import { crc32, inflateRaw } from "node:zlib";
import { Entry, type ZipFile } from "yauzl";
import { BadFile, isMachineFailure } from "../faults";
import { inMemory, link, type Bytes, type Item } from "./item";

const inflate = promisify(inflateRaw);

const STORED = 0;
const FILE_TYPE_MASK = 0o170000;
const LINK_TYPE = 0o120000;

/** All that is kept of an entry: a class's zip may have hundreds of thousands. */
type Location = Pick<
  Entry,
  | "relativeOffsetOfLocalHeader"
  | "compressedSize"
  | "uncompressedSize"
  | "compressionMethod"
  | "crc32"
>;

export function zippedItem(name: string, entry: Entry, zip: ZipFile, bytes: Bytes): Item {
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_MASK) === LINK_TYPE) return link(name);
  const reason = whyUnreadable(entry);
  const location: Location = {
    relativeOffsetOfLocalHeader: entry.relativeOffsetOfLocalHeader,
    compressedSize: entry.compressedSize,
    uncompressedSize: entry.uncompressedSize,
    compressionMethod: entry.compressionMethod,
    crc32: entry.crc32,
  };
  return {
    kind: "file",
    name,
    packed: true,
    size: () => Promise.resolve(location.uncompressedSize),
    open: async () => {
      if (reason) throw new BadFile(reason);
      return inMemory(await unpack(location, zip, bytes));
    },
  };
}

function whyUnreadable(entry: Entry): string | undefined {
  if (entry.isEncrypted()) return "is locked with a password";
  return entry.canDecodeFileData() ? undefined : "is zipped by a method that is not supported";
}

async function unpack(location: Location, zip: ZipFile, bytes: Bytes): Promise<Buffer> {
  const { compressedSize, uncompressedSize, compressionMethod } = location;
  try {
    // Limits apply to the stated size, so neither the input nor the output may be much larger.
    if (compressedSize > uncompressedSize * 1.25 + 1024) throw new Error("The sizes disagree.");
    const entry = Object.assign(new Entry(), location);
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const raw = await bytes.read(fileDataStart, compressedSize);
    const data =
      compressionMethod === STORED || raw.length === 0
        ? raw
        : await inflate(raw, { maxOutputLength: uncompressedSize + 1 });
    if (data.length !== uncompressedSize) throw new Error("The stated size is wrong.");
    // Node has had crc32 only since 20.15.
    if (crc32 && crc32(data) !== location.crc32) throw new Error("The checksum is wrong.");
    return data;
  } catch (error) {
    if (isMachineFailure(error)) throw error;
    throw new BadFile("is damaged inside its zip", { cause: error });
  }
}
