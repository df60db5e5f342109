import { isUtf8 } from "node:buffer";
import { analyse } from "chardet";
import { decode } from "iconv-lite";

export interface Decoded {
  readonly text: string;
  /** The encoding's name for a student, unless it is plain UTF-8. */
  readonly encoding?: string;
}

// UTF-32 LE comes before UTF-16 LE, whose mark is the start of its own.
const WIDE_MARKS: readonly (readonly [hex: string, codec: string])[] = [
  ["fffe0000", "UTF-32LE"],
  ["0000feff", "UTF-32BE"],
  ["fffe", "UTF-16LE"],
  ["feff", "UTF-16BE"],
];

const EAST_ASIAN: readonly string[] = ["Shift_JIS", "GB18030", "Big5", "EUC-JP", "EUC-KR"];
const SURE = 80;

export function decodeText(bytes: Buffer): Decoded {
  const start = bytes.toString("hex", 0, 4);
  const wide = WIDE_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? unmarkedUtf16(bytes);
  if (wide) return { text: decode(bytes, wide), encoding: wide.slice(0, -2) };
  const marked = start.startsWith("efbbbf");
  const body = marked ? bytes.subarray(3) : bytes;
  if (!isUtf8(body)) return decodeLegacy(body);
  return { text: body.toString(), encoding: marked ? "UTF-8 with a byte order mark" : undefined };
}

/** Source is mostly ASCII, which in UTF-16 makes every second byte a zero. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, 4096);
  let [little, big] = [0, 0];
  for (let at = 0; at + 1 < sample.length; at += 2) {
    if (sample[at] !== 0 && sample[at + 1] === 0) little++;
    if (sample[at] === 0 && sample[at + 1] !== 0) big++;
  }
  if (Math.abs(little - big) <= sample.length / 8) return undefined;
  return little > big ? "UTF-16LE" : "UTF-16BE";
}

function decodeLegacy(bytes: Buffer): Decoded {
  const codec = eastAsianCodec(bytes);
  if (codec) return { text: decode(bytes, codec), encoding: codec };
  // Line by line, because one line pasted from elsewhere should not garble the UTF-8 around it.
  const text = bytes.toString("latin1").replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const raw = Buffer.from(line, "latin1");
    return isUtf8(raw) ? raw.toString() : decode(raw, "windows-1252");
  });
  return { text, encoding: "Windows-1252" };
}

/**
 * The second byte of such a character can be a backslash, so misreading one can break a string.
 * Guesses among one-byte encodings are not used: on a few accents they are mostly wrong.
 */
function eastAsianCodec(bytes: Buffer): string | undefined {
  const [best] = analyse(bytes.subarray(0, 16 * 1024));
  if (!best || best.confidence < SURE || !EAST_ASIAN.includes(best.name)) return undefined;
  return decode(bytes, best.name).includes("\uFFFD") ? undefined : best.name;
}
