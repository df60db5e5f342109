import { execFileSync } from "node:child_process";
import fs, { readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { listClass } from "../../src/intake/class";
import { LIMITS } from "../../src/intake/limits";
import { readSubmission } from "../../src/intake/single";
import {
  BEAR,
  fileOf,
  folderOf,
  LION,
  numbered,
  patched,
  pathsOf,
  readClass,
  readFolder,
  readZip,
  renamed,
  zipOf,
} from "./sample-files";

describe("limits", () => {
  it("set aside a source that is too large and keep the rest", async () => {
    const large = " ".repeat(LIMITS.sourceBytes + 1);
    expect(await readFolder({ "Bear.java": large, "Lion.java": LION })).toMatchObject({
      files: [{ path: "Lion.java" }],
      unread: [{ path: "Bear.java", reason: expect.stringContaining("1 MB") }],
    });
  });

  it("stop unpacking an entry at the size that it states", async () => {
    const zip = await zipOf({ "Bear.java": Buffer.alloc(50 * LIMITS.sourceBytes, " ") });
    expect((await readZip(patched(zip, "size", 100_000))).unreadable).toContain("damaged");
  });

  it("refuse an inner zip by its stated size, before unpacking it", async () => {
    const zip = patched(await zipOf({ "inner.zip": "" }), "size", LIMITS.unpackedBytes + 1);
    expect((await readZip(zip)).unreadable).toContain("unpacks to more than 256 MB");
  });

  it("refuse too many sources", async () => {
    const files = numbered(LIMITS.sources + 1, (index) => `C${index}.java`);
    expect((await readFolder(files)).unreadable).toContain("2,000 source files");
  });

  it("refuse too many files, counted over all inner zips", async () => {
    const inner = await zipOf(
      numbered(LIMITS.items / 10, (index) => `${index}.png`),
      { compress: false },
    );
    const copies = Object.fromEntries([..."abcdefghijk"].map((name) => [`${name}.zip`, inner]));
    expect((await readFolder(copies)).unreadable).toContain("20,000 files");
  });

  it("refuse too many zip entries, even in skipped folders", async () => {
    const inner = await zipOf(
      numbered(2_000, (index) => `.git/${index}`),
      { compress: false },
    );
    const names = Object.keys(numbered(LIMITS.zipEntries / 2_000 + 1, (index) => `${index}.zip`));
    const copies = Object.fromEntries(names.map((name) => [name, inner]));
    expect((await readZip(await zipOf(copies))).unreadable).toContain("200,000 entries");
  });

  it("refuse too much source in all", async () => {
    const files = numbered(17, (index) => `C${index}.java`, " ".repeat(LIMITS.sourceBytes));
    expect((await readZip(await zipOf(files))).unreadable).toContain("16 MB");
  });

  it("refuse folders nested too deep", async () => {
    const zip = await zipOf({ [`${"a/".repeat(30_000)}Bear.java`]: BEAR });
    expect((await readZip(zip)).unreadable).toContain("folders nested");
  });

  it("allow zips down to the limit and no deeper", async () => {
    let zip = await zipOf({ "Bear.java": BEAR });
    for (let depth = 1; depth < LIMITS.zipDepth; depth++) zip = await zipOf({ "a.zip": zip });
    expect((await readZip(zip)).files).toHaveLength(1);
    expect((await readZip(await zipOf({ "a.zip": zip }))).unreadable).toContain("zips nested");
  });
});

describe("a submission's bounds", () => {
  it.each(["../../", "/./../", "C:\\..\\"])(
    "hold a zip entry that starts with %s",
    async (start) => {
      const zip = renamed(await zipOf({ "XXXXXXBear.java": BEAR }), "XXXXXX", start);
      expect(await readZip(zip)).toMatchObject({
        files: [{ path: "Bear.java" }],
        notes: [expect.stringContaining("outside")],
      });
    },
  );

  it("keep an entry of a class's zip out of another student's work", async () => {
    const zip = await zipOf({ "a/XX/b/Lion.java": LION, "b/Bear.java": BEAR });
    const { submissions } = await readClass(fileOf("class.zip", renamed(zip, "/XX/", "/../")));
    expect(submissions.map(pathsOf)).toEqual([["b/Lion.java"], ["Bear.java"]]);
  });

  it("follow no link in a zip", async () => {
    const zip = await zipOf({ "Bear.java": "../b/Bear.java" }, { mode: 0o120777 });
    expect((await readZip(zip)).unreadable).toContain("link");
  });

  it("follow no link on the disk", async () => {
    const root = folderOf({ "a/Lion.java": LION, "b/Bear.java": BEAR });
    symlinkSync("../b/Bear.java", join(root, "a/Bear.java"));
    symlinkSync("..", join(root, "a/loop"));
    symlinkSync("b", join(root, "c"));
    const [a, , c] = (await readClass(root)).submissions;
    expect(pathsOf(a)).toEqual(["Lion.java"]);
    expect(a.unread.map(({ path }) => path)).toEqual(["Bear.java", "loop"]);
    expect(c).toMatchObject({ id: "c", unreadable: expect.stringContaining("link") });
  });

  (process.platform === "win32" ? it.skip : it)("never open a pipe", async () => {
    const root = folderOf({});
    execFileSync("mkfifo", [join(root, "Bear.java")]);
    expect((await readSubmission(root)).unreadable).toContain("pipe");
    await expect(readSubmission(join(root, "Bear.java"))).rejects.toThrow("neither a file nor");
  });

  it("leave the originals as they were", async () => {
    const root = folderOf({
      "a/Bear.java.txt": `\uFEFF${BEAR}`,
      "b.zip": await zipOf({ "Bear.java": BEAR }),
    });
    const snapshot = (): unknown =>
      readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => [
        path,
        statSync(join(root, path)).mtimeMs,
      ]);
    const before = snapshot();
    await readClass(root);
    expect(snapshot()).toEqual(before);
  });
});

describe("a failure of the machine", () => {
  const failure = (code: string) => (): never => {
    throw Object.assign(new Error(code), { code, syscall: "open" });
  };
  afterEach(() => jest.restoreAllMocks());

  it.each(["EIO", "EMFILE", "EACCES"])("rejects on %s and blames no student", async (code) => {
    const root = folderOf({ "a/Bear.java": BEAR, "b.zip": await zipOf({ "Bear.java": BEAR }) });
    const listing = await listClass(root);
    jest.spyOn(fs, "openSync").mockImplementation(failure(code));
    for (const each of listing.submissions) await expect(each.read()).rejects.toThrow(code);
  });

  it("is not taken for damage in a zip that is already open", async () => {
    const zip = await zipOf({ "a/Bear.java": BEAR, "b/Bear.java": BEAR });
    const listing = await listClass(fileOf("class.zip", zip));
    jest.spyOn(fs, "readSync").mockImplementation(failure("EIO"));
    await expect(listing.submissions[0].read()).rejects.toThrow("EIO");
    await listing.close();
  });

  it("only sets aside a sibling of the one file that was asked about", async () => {
    const root = folderOf({ "Bear.java": BEAR, "Lion.java": LION });
    const open = fs.openSync;
    jest.spyOn(fs, "openSync").mockImplementationOnce(open).mockImplementation(failure("EACCES"));
    expect(await readSubmission(join(root, "Bear.java"))).toMatchObject({
      files: [{ path: "Bear.java" }],
      unread: [{ path: "Lion.java", reason: expect.stringContaining("EACCES") }],
    });
  });
});
