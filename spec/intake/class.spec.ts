import fs from "node:fs";
import { join } from "node:path";
import { listClass } from "../../src/intake/class";
import { UsageError } from "../../src/usage-error";
import {
  BEAR,
  COMPILED,
  fileOf,
  folderOf,
  LION,
  numbered,
  pathsOf,
  readClass,
  renamed,
  under,
  zipOf,
  type Files,
} from "./sample-files";

const WORK: Files = { "Bear.java": BEAR };
const TWO: Files = { ...under("a", WORK), ...under("b", WORK) };

const idsIn = async (files: Files): Promise<string[]> => (await readClass(folderOf(files))).ids;

it("learns from one Blackboard receipt where the usernames without one begin", async () => {
  const time = "attempt_2026-10-05-21-05-00";
  const ids = await idsIn({
    [`HW_9_s_a_${time}.txt`]: "Name: Student A (s_a)\n",
    [`HW_9_s_a_${time}_Bear.java`]: BEAR,
    [`HW_9_s_b_${time}_Bear.java`]: BEAR,
  });
  expect(ids).toEqual(["s_a", "s_b"]);
});

describe("a class of folders and zips", () => {
  afterEach(() => jest.restoreAllMocks());

  it("has one clean submission for each, sorted by id", async () => {
    const { submissions } = await readClass(
      folderOf({ "c/Bear.java": BEAR, "b.x.zip": await zipOf(WORK), "a/Bear.java": BEAR }),
    );
    expect(submissions).toMatchObject(
      ["a", "b.x", "c"].map((id) => ({ id, files: [{ path: "Bear.java" }], notes: [] })),
    );
  });

  it("may be git clones", async () => {
    const clone = { ...WORK, ".git/HEAD": "", ".github/workflows/ci.js": "", "README.md": "" };
    const { submissions } = await readClass(
      folderOf({ ...under("hw9-a", clone), ...under("hw9-b", clone), "scores.csv": "" }),
    );
    expect(submissions).toMatchObject(
      ["hw9-a", "hw9-b"].map((id) => ({ id, files: [{ path: "Bear.java" }], notes: [] })),
    );
  });

  it("lists everyone whose work cannot be read, and says why", async () => {
    const { submissions } = await readClass(
      folderOf({
        "a/": "",
        "b.pdf": "",
        "c.rar": "",
        "d.zip": "PK",
        "e/Bear.class": COMPILED,
        "f.tar.gz": "",
        "g/Bear.java": BEAR,
      }),
    );
    expect(submissions.map(({ id, unreadable }) => `${id}: ${unreadable}`)).toEqual(
      [
        /^a: .*empty/,
        /^b: .*PDF/,
        /^c: .*\.rar/,
        /^d: .*damaged/,
        /^e: .*\.class/,
        /^f: .*tar/,
        /^g: undefined/,
      ].map((line) => expect.stringMatching(line)),
    );
  });

  it("leaves out the course's own files, and says so", async () => {
    const others = [
      "README.md",
      "scores.csv",
      "assignment.yaml",
      "handout.pdf",
      "Critter.java",
      ".gitignore",
    ];
    const { ids, notes } = await readClass(
      folderOf({ ...TWO, ...Object.fromEntries(others.map((name) => [name, ""])) }),
    );
    expect(ids).toEqual(["a", "b"]);
    for (const name of others) expect(notes).toContain(name);
  });

  it("keeps colliding ids apart", async () => {
    const files = { ...under("a", WORK), "a.zip": await zipOf({ "Lion.java": LION }) };
    const { submissions, notes } = await readClass(folderOf(files));
    expect(submissions.map((each) => [each.id, ...pathsOf(each)])).toEqual([
      ["a", "Bear.java"],
      ["a.zip", "Lion.java"],
    ]);
    expect(notes).toContain("listed as a.zip");
  });

  it.each(["reports", "out/reports"])("leaves out the excluded folder %s", async (reports) => {
    const root = folderOf({ ...TWO, [`${reports}/viewer.js`]: "" });
    expect((await readClass(root, [join(root, reports)])).ids).toEqual(["a", "b"]);
  });

  it("is not taken for Canvas because its zips have dates in their names", async () => {
    const zip = await zipOf(WORK);
    expect(await idsIn({ "a_2026_10_hw.zip": zip, "b_2026_10_hw.zip": zip })).toEqual([
      "a_2026_10_hw",
      "b_2026_10_hw",
    ]);
  });

  it("does not blame students for backslashes in the class's zip", async () => {
    const zip = renamed(
      await zipOf({ "a|Bear.java": BEAR, "b|Bear.java": BEAR }),
      "|Bear",
      "\\Bear",
    );
    expect((await readClass(fileOf("class.zip", zip))).submissions).toMatchObject([
      { id: "a", notes: [] },
      { id: "b", notes: [] },
    ]);
  });

  it("opens no file until a submission is read", async () => {
    const root = folderOf({ ...TWO, "c.zip": await zipOf(WORK) });
    const open = jest.spyOn(fs, "openSync");
    await listClass(root);
    expect(open).not.toHaveBeenCalled();
  });

  it("gives each of many concurrent reads from one zip its own files", async () => {
    const ids = Object.keys(numbered(300, (index) => `s${index}`));
    const zip = await zipOf(Object.fromEntries(ids.map((id) => [`${id}/Bear.java`, id])));
    const { submissions } = await readClass(fileOf("class.zip", zip));
    expect(submissions.map(({ files }) => files[0].text)).toEqual(ids.sort());
  });
});

describe("a lone folder or zip in a class", () => {
  it.each<[string, Files]>([
    ["loose sources", WORK],
    ["a nested folder", under("hw9", WORK)],
    ["an IDE project", { "src/Bear.java": BEAR, "bin/Bear.class": COMPILED }],
    ["a nested IDE project", { "hw9/src/Bear.java": BEAR, "hw9/out/Bear.java": BEAR }],
    ["a folder for each class", { "Bear/Bear.java": BEAR, "Lion/Lion.java": LION }],
    ["sources and old copies", { ...WORK, ...under("v1", WORK), ...under("v2", WORK) }],
    ["nothing", { "/": "" }],
  ])("is one student's when it holds %s", async (_, files) => {
    expect(await idsIn(under("student-a", files))).toEqual(["student-a"]);
  });

  it("is one student's when it is a zip of sources, or a damaged one", async () => {
    expect(await idsIn({ "a.zip": await zipOf(under("hw9", WORK)) })).toEqual(["a"]);
    expect(await idsIn({ "a.zip": "PK" })).toEqual(["a"]);
  });

  it("wraps the class when it holds students", async () => {
    expect(await idsIn(under("hw9", TWO))).toEqual(["a", "b"]);
    const unlike = { "a/Bear.java": BEAR, "b/bear (1).ts": "export class Bear {}" };
    expect(await idsIn(under("hw9", unlike))).toEqual(["a", "b"]);
    expect(await idsIn({ "hw9.zip": await zipOf(under("section 1", TWO)) })).toEqual(["a", "b"]);
    expect(await idsIn(under("hw9", { "a/Bear.java": BEAR, "b/": "" }))).toEqual(["a", "b"]);
  });

  it("wraps a class of one when it has the zip's name", async () => {
    const zip = await zipOf({ "hw9/a/Bear.java": BEAR, "__MACOSX/hw9/._a": "" });
    expect((await readClass(fileOf("hw9.zip", zip))).ids).toEqual(["a"]);
  });

  it("hides nobody whose archive lies beside it", async () => {
    expect(await idsIn({ ...under("submissions", TWO), "c.rar": "" })).toEqual(["a", "b", "c"]);
  });
});

describe("a path that is no class", () => {
  it.each<[string, Files, RegExp]>([
    ["missing", {}, /no file or folder/],
    ["empty", { "empty/": "" }, /is empty/],
    ["papers", { "papers/README.md": "" }, /only README.md/],
    ["class.zip", { "class.zip": "PK" }, /damaged/],
    ["downloads", { "downloads/submissions.zip": "PK" }, /submissions.zip, which is a damaged/],
    ["hw9", under("hw9", WORK), /"check"/],
    ["project", { "project/src/Bear.java": BEAR, "project/bin/": "" }, /"check"/],
    ["Bear.java", WORK, /"check"/],
  ])("is refused by name: %s", async (name, files, message) => {
    const path = join(folderOf(files), name);
    await expect(listClass(path)).rejects.toThrow(UsageError);
    await expect(listClass(path)).rejects.toThrow(path);
    await expect(listClass(path)).rejects.toThrow(message);
  });
});
