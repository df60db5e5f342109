import { BadFile, isMachineFailure, OverLimit } from "../faults";
import { isTarName } from "../file-names";
import type { ArchiveOptions, File, Item } from "./item";
import { topLevel } from "./paths";
import { zipEntries } from "./zip";

export interface Archive {
  readonly items: readonly Item[];
  close(): Promise<void>;
}

/** Opens a zip, a jar or a tar. Autolab gives every hand-in one name, so the first bytes decide. */
export async function openArchive(file: File, options: ArchiveOptions): Promise<Archive> {
  const bytes = await file.open();
  try {
    const start = (await bytes.read(0, 262)).toString("latin1");
    const isGzip = start.startsWith("\x1f\x8b");
    const isZip = start.startsWith("PK\x03\x04");
    const isTar = isGzip || (!isZip && (isTarName(file.name) || start.endsWith("ustar")));
    const entries = isTar
      ? await (await import("./tar")).tarEntries(bytes, isGzip, options)
      : await zipEntries(bytes, options);
    return { items: topLevel(entries), close: () => bytes.close() };
  } catch (error) {
    await bytes.close();
    if (isMachineFailure(error) || error instanceof OverLimit) throw error;
    const kind = isTarName(file.name) ? "tar" : "zip";
    throw new BadFile(`is a damaged ${kind}, or not a ${kind} at all`, { cause: error });
  }
}
