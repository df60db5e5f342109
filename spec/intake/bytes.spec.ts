import { encode } from "iconv-lite";
import { BEAR, COMPILED, LION, pathsOf, readFolder, zipOf } from "./sample-files";

const marked = (codec: string): Buffer => encode(BEAR, codec, { addBOM: true });

describe("a source file's bytes", () => {
  it.each<[string, string | Buffer, RegExp]>([
    ["UTF-8 with a BOM", marked("utf8"), /byte order mark/],
    ["UTF-16 LE with a BOM", marked("utf16le"), /UTF-16/],
    ["UTF-16 BE with a BOM", marked("utf16be"), /UTF-16/],
    ["UTF-16 with CRLF", encode(BEAR.replaceAll("\n", "\r\n"), "utf16"), /UTF-16/],
    ["UTF-32", marked("utf32le"), /UTF-32/],
    ["Windows-1252", encode(BEAR, "windows-1252"), /windows-1252/],
    ["lone CRs", BEAR.replaceAll("\n", "\r"), /CR alone/],
    ["a trailing Ctrl-Z", `${BEAR}\x1a`, /Ctrl-Z/],
    ["a Ctrl-Z before a last line end", `${BEAR}\x1a\r\n`, /Ctrl-Z/],
    ["trailing zeros", `${BEAR}\0\0\0\0`, /NUL/],
  ])("give the clean text and one note for %s", async (_, bytes, advice) => {
    const { files, notes } = await readFolder({ "Bear.java": bytes });
    expect(files[0].text).toBe(BEAR);
    expect(notes).toEqual([expect.stringMatching(advice)]);
    expect(notes[0]).toContain("Bear.java");
  });

  it("need no note for CRLF", async () => {
    const submission = await readFolder({ "Bear.java": BEAR.replaceAll("\n", "\r\n") });
    expect(submission).toMatchObject({ files: [{ text: BEAR }], notes: [] });
  });

  it("keep their line numbers when line ends are mixed", async () => {
    const { files } = await readFolder({ "Bear.java": "1\r\n2\r3\n\r\n5" });
    expect(files[0].text).toBe("1\n2\n3\n\n5");
  });

  it.each(["é", "’", "→", "🐻"])("are read as UTF-8 when %s is all that shows it", async (sign) => {
    const text = `// The bear turns to the left at a wall, and hops into an empty cell ${sign}\n${LION}`;
    expect(await readFolder({ "Lion.java": text })).toMatchObject({ files: [{ text }], notes: [] });
  });

  it("do not turn half of a Shift JIS character into a backslash", async () => {
    const text = `// このクラスは、くまのうごきをきめるためのものです。\nclass Bear { String s = "表"; }\n`;
    expect((await readFolder({ "Bear.java": encode(text, "shiftjis") })).files[0].text).toBe(text);
  });

  it("are a source file even when there are none", async () => {
    expect(await readFolder({ "Bear.java": "" })).toMatchObject({
      files: [{ text: "" }],
      notes: [],
    });
  });

  it("give one note for many files with the same fault", async () => {
    const { notes } = await readFolder({
      "Bear.java": marked("utf8"),
      "Lion.java": `\uFEFF${LION}`,
    });
    expect(notes).toEqual([expect.stringContaining("Bear.java and Lion.java")]);
  });

  it.each<[string, () => string | Buffer | Promise<Buffer>, RegExp]>([
    ["rich text", () => "{\\rtf1\\ansi public class Bear \\{\\}}", /RTF/],
    ["a PDF", () => "%PDF-1.7\n", /PDF/],
    ["a document", () => zipOf({ "word/document.xml": BEAR }), /document/],
    ["a saved web page", () => "<!DOCTYPE html><pre>class Bear {}</pre>", /web page/],
    ["compiled code", () => COMPILED, /binary/],
    ["UTF-16 with no mark", () => encode(BEAR, "utf16le"), /UTF-16 with no byte order mark/],
    ["only zeros", () => Buffer.alloc(512), /binary/],
  ])("are set aside when they are %s", async (_, bytes, reason) => {
    const submission = await readFolder({ "Bear.java": await bytes(), "Lion.java": LION });
    expect(pathsOf(submission)).toEqual(["Lion.java"]);
    expect(submission.unread).toEqual([
      { path: "Bear.java", reason: expect.stringMatching(reason) },
    ]);
    expect(submission.unreadable).toBeUndefined();
  });
});
