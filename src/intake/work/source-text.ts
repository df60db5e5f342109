import { BadFile } from "../faults";
import { decodeText, type Decoded } from "./encoding";

export interface SourceText extends Decoded {
  readonly loneCarriageReturns: boolean;
  readonly endMarker: boolean;
}

const OTHER_FORMATS: readonly (readonly [start: RegExp, reason: string])[] = [
  [/^\s*\{\\rtf/, "is rich text (RTF), not plain text"],
  [/^%PDF-/, "is a PDF, not source code"],
  [/^PK\p{Cc}{2}/u, "is a zip or a word processor's document, not plain text"],
  [/^\s*<(!doctype html|html)/i, "is a web page, not source code"],
];

/** Throws `BadFile` if the bytes are not plain text. */
export function sourceText(bytes: Buffer): SourceText {
  const { text: decoded, encoding } = decodeText(bytes);
  const text = withoutEndMarker(decoded).replace(/^\uFEFF+/, "");
  const format = OTHER_FORMATS.find(([start]) => start.test(text));
  if (format) throw new BadFile(format[1]);
  // A file of nothing but zeros is what a failed copy leaves, so it is not an empty source.
  if (isBinary(text || decoded)) {
    throw new BadFile("is a binary file, or UTF-16 with no byte order mark. Save it as UTF-8 text");
  }
  return {
    text: text.replace(/\r\n?/g, "\n"),
    encoding,
    loneCarriageReturns: /\r(?!\n)/.test(text),
    endMarker: withoutEndMarker(decoded) !== decoded,
  };
}

/** DOS tools end a file with Ctrl-Z, and some transfers pad it with zeros. */
function withoutEndMarker(text: string): string {
  let end = text.length;
  for (let at = end - 1; at >= 0 && "\x1a\0\r\n".includes(text[at]); at--) {
    if (text[at] === "\x1a" || text[at] === "\0") end = at;
  }
  return text.slice(0, end);
}

/** A stray control character is allowed, since a compiler accepts one in a comment. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 8192);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 25;
}
