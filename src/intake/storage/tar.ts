import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { extract, type Headers } from "tar-stream";
import { OverLimit } from "../faults";
import { formatSize, LIMITS } from "../limits";
import { type ArchiveOptions, type Bytes, inMemory, type Item, link } from "./item";
import { entryAt, type PathEntry } from "./paths";

async function unpack(bytes: Bytes, isGzip: boolean): Promise<Buffer> {
  const tooLarge = new OverLimit(`unpacks to more than ${formatSize(LIMITS.unpackedBytes)}`);
  if (bytes.size > LIMITS.unpackedBytes) throw tooLarge;
  const raw = await bytes.read(0, bytes.size);
  if (!isGzip) return raw;
  return promisify(gunzip)(raw, { maxOutputLength: LIMITS.unpackedBytes }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === "ERR_BUFFER_TOO_LARGE" ? tooLarge : error;
    },
  );
}

function itemOf({ name, type }: Headers, data: Buffer): Item | undefined {
  if (type === "directory" || name.endsWith("/")) return undefined;
  if (type === "symlink" || type === "link") return link(name);
  if (type !== "file" && type !== "contiguous-file") {
    return { kind: "unreadable", name, reason: "is not an ordinary file in its tar" };
  }
  const size = (): Promise<number> => Promise.resolve(data.length);
  return { kind: "file", name, packed: false, size, open: () => Promise.resolve(inMemory(data)) };
}

/** A tar has no directory, so all of it is unpacked into memory. */
export async function tarEntries(
  bytes: Bytes,
  isGzip: boolean,
  { spend, reportPathFaults }: ArchiveOptions,
): Promise<PathEntry[]> {
  const data = await unpack(bytes, isGzip);
  if (data.length === 0) throw new Error("The tar has no bytes.");
  spend("unpackedBytes", data.length);
  const parser = extract();
  const entries: PathEntry[] = [];
  const take = async (header: Headers, stream: Readable): Promise<void> => {
    spend("zipEntries", 1);
    const item = itemOf(header, await buffer(stream));
    const found = entryAt(header.name, item);
    entries.push(reportPathFaults ? found : { path: found.path, item });
  };
  parser.on("entry", (header, stream, next) => {
    take(header, stream).then(() => next(), next);
  });
  await new Promise((resolve, reject) =>
    parser.on("finish", resolve).on("error", reject).end(data),
  );
  return entries;
}
