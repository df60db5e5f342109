import { BadFile } from "../faults";
import { formatSize } from "../limits";

/** What a folder holds, whether it lies on the disk or in an archive. Nothing is read until asked for. */
export type Item = Folder | File | Unreadable;

export type PathFault = "backslashes" | "outside";

interface Named {
  readonly name: string;
  /** What was wrong with the path under which it was stored. */
  readonly pathFault?: PathFault;
}

export interface Folder extends Named {
  readonly kind: "folder";
  list(): Promise<readonly Item[]>;
}

export interface File extends Named {
  readonly kind: "file";
  /** Whether `open` unpacks the whole of it into memory. */
  readonly packed: boolean;
  /** `open` never gives more bytes than this. */
  size(): Promise<number>;
  open(): Promise<Bytes>;
}

/** Something that is never opened, such as a link. */
export interface Unreadable extends Named {
  readonly kind: "unreadable";
  readonly reason: string;
}

export interface Bytes {
  readonly size: number;
  /** Gives fewer bytes than asked for only at the end. */
  read(start: number, length: number): Promise<Buffer>;
  close(): Promise<void>;
}

export function link(name: string): Unreadable {
  return { kind: "unreadable", name, reason: "is a link, and links are not followed" };
}

export async function readWhole(file: File, limit: number): Promise<Buffer> {
  const size = await file.size();
  if (size > limit) throw new BadFile(`is larger than the limit of ${formatSize(limit)}`);
  const bytes = await file.open();
  try {
    return await bytes.read(0, size);
  } finally {
    await bytes.close();
  }
}

export function inMemory(data: Buffer): Bytes {
  return {
    size: data.length,
    read: (start, length) => Promise.resolve(data.subarray(start, start + length)),
    close: () => Promise.resolve(),
  };
}

export interface ArchiveOptions {
  /** Is told of entries and bytes before they are kept in memory, and may throw `OverLimit`. */
  readonly spend: (resource: "zipEntries" | "unpackedBytes", amount: number) => void;
  /** Off for an archive that no student made. */
  readonly reportPathFaults: boolean;
}
