import { detect } from "chardet";
import { decode } from "iconv-lite";
import { BadFile } from "../faults";

export interface Decoded {
  readonly text: string;
  /** The encoding's name for a student, unless the bytes are plain UTF-8. */
  readonly encoding?: string;
}

/** Throws `BadFile` if the encoding is one that cannot be read. */
export function decodeText(bytes: Buffer): Decoded {
  const name = String(detect(bytes));
  try {
    const text = decode(bytes, name);
    if (bytes.equals(Buffer.from(text))) return { text };
    return { text, encoding: name === "UTF-8" ? "UTF-8 with a byte order mark" : name };
  } catch (cause) {
    throw new BadFile(`is in an encoding that cannot be read (${name}). Save it as UTF-8`, {
      cause,
    });
  }
}
