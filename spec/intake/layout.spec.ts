import { writeFileSync } from "node:fs";
import { readSubmission } from "../../src/intake/single";
import type { Submission } from "../../src/intake/submission";
import {
  BEAR,
  COMPILED,
  folderOf,
  LION,
  patched,
  pathsOf,
  readFolder,
  readZip,
  renamed,
  zipOf,
  type Files,
} from "./sample-files";

describe.each<[string, (files: Files) => Promise<Submission>]>([
  ["a folder", readFolder],
  ["a zip", async (files) => readZip(await zipOf(files))],
])("a submission in %s", (_, read) => {
  it("has no notes when it is clean", async () => {
    expect(
      await read({ "Lion.java": LION, "Bear.java": BEAR, "README.md": "", ".DS_Store": "" }),
    ).toEqual({
      id: expect.any(String),
      files: [
        { path: "Bear.java", language: "java", text: BEAR },
        { path: "Lion.java", language: "java", text: LION },
      ],
      notes: [],
      unread: [],
    });
  });

  it("gives every kind of source its language, in any letter case", async () => {
    const names = [
      "a.JAVA",
      "b.ts",
      "c.mts",
      "d.CTS",
      "e.js",
      "f.mjs",
      "g.cjs",
      "h.d.ts",
      "i.json",
    ];
    const { files } = await read(Object.fromEntries(names.map((name) => [name, ""])));
    expect(files.map(({ language }) => language)).toEqual([
      "java",
      ...Array(3).fill("typescript"),
      ...Array(3).fill("javascript"),
    ]);
  });

  it.each(["bear.java", "Bear-1.java", "Bear (2).java", "devoir n°9 é/Mon Ours.java"])(
    "keeps the path %s",
    async (path) => expect(pathsOf(await read({ [path]: BEAR }))).toEqual([path]),
  );

  it.each(["Bear.java.txt", "Bear.java-1.txt", "Bear.java (2).TXT"])(
    "reads %s, with a note",
    async (path) => {
      expect(await read({ [path]: BEAR })).toMatchObject({
        files: [{ path, language: "java" }],
        notes: [expect.stringContaining("Remove the .txt")],
      });
    },
  );

  it("gives the same note for nesting whatever the folders are called", async () => {
    const { notes } = await read({ "student-a/src/Bear.java": BEAR });
    expect(notes).toEqual([expect.stringContaining("subfolder")]);
    expect((await read({ "student-b/Bear.java": BEAR })).notes).toEqual(notes);
  });

  it("keeps sources in build and backup folders", async () => {
    const paths = ["backup", "bin", "build", "dist", "out"].map((folder) => `${folder}/Bear.java`);
    expect(pathsOf(await read(Object.fromEntries(paths.map((path) => [path, BEAR]))))).toEqual(
      paths,
    );
  });

  it.each([
    "__MACOSX/Bear.java",
    "._Bear.java",
    ".git/hooks/a.js",
    "node_modules/a/index.js",
    ".idea/Class.java",
    ".history/Bear_2026.java",
    ".metadata/Bear.java",
  ])("skips %s, with a note", async (path) => {
    const submission = await read({ "Bear.java": BEAR, [`old/${path}`]: "other" });
    expect(pathsOf(submission)).toEqual(["Bear.java"]);
    expect(submission.notes).toHaveLength(1);
    expect(submission.unread).toEqual([]);
  });

  it("has no notes for the folders that belong in a clone", async () => {
    const { notes } = await read({ "Bear.ts": "", ".git/HEAD": "", "node_modules/a/index.js": "" });
    expect(notes).toEqual([]);
  });

  it("opens a zip in a zip", async () => {
    const submission = await read({
      "a.zip": await zipOf({ "hw9.ZIP": await zipOf({ "Bear.java": BEAR }) }),
    });
    expect(submission.files).toMatchObject([{ path: "a.zip/hw9.ZIP/Bear.java", text: BEAR }]);
    expect(submission.notes).toEqual([expect.stringContaining("zip inside")]);
  });

  it("notes stale class files, and sets aside only those with no source", async () => {
    const { notes, unread } = await read({
      "Bear-1.java": `${BEAR}class Paw {}`,
      "bin/Bear.class": COMPILED,
      "bin/Bear$1.class": COMPILED,
      "bin/Paw.class": COMPILED,
      "bin/Lion.class": COMPILED,
    });
    expect(notes).toEqual([expect.stringContaining(".class")]);
    expect(unread).toEqual([
      { path: "bin/Lion.class", reason: expect.stringContaining("compiled") },
    ]);
  });

  it.each<[string, RegExp]>([
    ["Lion.pdf", /PDF/],
    ["Lion.docx", /document/],
    ["work.rar", /\.rar/],
    ["work.7z", /\.7z/],
    ["work.tar.gz", /tar/],
    ["work.jar", /\.jar/],
    ["work.zip", /damaged/],
    ["Lion.txt", /not named as a source/],
    ["Lion", /not named as a source/],
  ])("sets %s aside, and is unreadable if there is nothing else", async (path, reason) => {
    const { unread, unreadable } = await read({ "Bear.java": BEAR, [path]: LION });
    expect(unread).toEqual([{ path, reason: expect.stringMatching(reason) }]);
    expect(unreadable).toBeUndefined();
    expect((await read({ [path]: LION })).unreadable).toMatch(reason);
  });

  it("is unreadable with only class files", async () => {
    expect((await read({ "Bear.class": COMPILED })).unreadable).toContain(".class files");
  });

  it("is unreadable with no source, and says what it has instead", async () => {
    expect((await read({ "notes.txt": "A class is due." })).unreadable).toContain("only notes.txt");
  });
});

describe("a zip's entries", () => {
  it("may have backslashes in their paths", async () => {
    const zip = await zipOf({ "Lion.java": LION, "src|Bear.java": BEAR });
    const submission = await readZip(renamed(zip, "src|", "src\\"));
    expect(pathsOf(submission)).toEqual(["Lion.java", "src/Bear.java"]);
    expect(submission.notes).toEqual([expect.stringContaining("backslashes")]);
  });

  it("may have accents in UTF-8 without the flag, or in the DOS code page", async () => {
    const unflagged = async (name: string): Promise<Buffer> =>
      patched(await zipOf({ [name]: BEAR }), "flags", 0);
    expect(pathsOf(await readZip(await unflagged("é.java")))).toEqual(["é.java"]);
    const dos = renamed(await unflagged("X.java"), "X.java", "\x82.java");
    expect(pathsOf(await readZip(dos))).toEqual(["é.java"]);
  });

  it("give the last of two with one path, as unpacking does", async () => {
    const zip = await zipOf({ "Bear.java": "old", "Lear.java": BEAR });
    expect(await readZip(renamed(zip, "Lear", "Bear"))).toMatchObject({
      files: [{ path: "Bear.java", text: BEAR }],
      notes: [expect.stringContaining("last was used")],
    });
  });

  it.each<[Parameters<typeof patched>[1], number, RegExp]>([
    ["flags", 1, /password/],
    ["method", 14, /not supported/],
    ["checksum", 1, /damaged/],
  ])("are set aside one by one for their %s", async (field, value, reason) => {
    const zip = await zipOf({ "Bear.java": BEAR, "Lion.java": LION });
    expect(await readZip(patched(zip, field, value))).toMatchObject({
      files: [{ path: "Bear.java" }],
      unread: [{ path: "Lion.java", reason: expect.stringMatching(reason) }],
    });
  });
});

(process.platform === "linux" ? describe : describe.skip)("a name on the disk", () => {
  it("may hold the backslashes of a badly unpacked zip", async () => {
    const submission = await readFolder({ "hw9\\Bear.java": BEAR, "hw9\\.history\\Bear.java": "" });
    expect(pathsOf(submission)).toEqual(["hw9/Bear.java"]);
  });

  it("need not be UTF-8", async () => {
    const folder = folderOf({});
    writeFileSync(Buffer.concat([Buffer.from(folder), Buffer.from("/é.java", "latin1")]), BEAR);
    expect(pathsOf(await readSubmission(folder))).toEqual(["é.java"]);
  });

  it("loses its control characters", async () => {
    expect(pathsOf(await readFolder({ "a\nb.java": BEAR }))).toEqual(["a\uFFFDb.java"]);
  });
});
