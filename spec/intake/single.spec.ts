import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../src/intake/limits";
import { readSubmission } from "../../src/intake/single";
import { UsageError } from "../../src/usage-error";
import { BEAR, fileOf, folderOf, LION, numbered, pathsOf, zipOf } from "./sample-files";

describe("readSubmission", () => {
  it("names a folder's submission after it, even through a dot", async () => {
    const root = folderOf({ "hw9/Bear.java": BEAR });
    expect((await readSubmission(`${root}/hw9/.`)).id).toBe("hw9");
  });

  it("names a zip's submission after it", async () => {
    const path = fileOf("hw.9.zip", await zipOf({ "Bear.java": BEAR }));
    expect((await readSubmission(path)).id).toBe("hw.9");
  });

  it("reads one file with the sources beside it and nothing else", async () => {
    const root = folderOf({
      "Lion.java": LION,
      "Bear.java": `\uFEFF${BEAR}`,
      "old/Paw.java": "",
      "a.zip": "",
      "a.pdf": "",
    });
    const submission = await readSubmission(join(root, "Lion.java"));
    expect(submission).toMatchObject({ id: "Lion.java", only: "Lion.java", notes: [], unread: [] });
    expect(pathsOf(submission)).toEqual(["Bear.java", "Lion.java"]);
  });

  it("reads one file among more sources than the limit", async () => {
    const root = folderOf({
      ...numbered(LIMITS.sources + 5, (index) => `C${index}.java`),
      "Lion.java": LION,
    });
    const submission = await readSubmission(join(root, "Lion.java"));
    expect(submission.unreadable).toBeUndefined();
    expect(pathsOf(submission)).toContain("Lion.java");
  });

  it("follows a link that the user names", async () => {
    const root = folderOf({ "old/Bear.java": BEAR });
    symlinkSync("old/Bear.java", join(root, "Bear.java"));
    const submission = await readSubmission(join(root, "Bear.java"));
    expect(submission).toMatchObject({ files: [{ path: "Bear.java", text: BEAR }], unread: [] });
  });

  it.each([
    ["work.pdf", "PDF"],
    ["work.zip", "damaged"],
    ["Bear.java", "RTF"],
    ["notes.md", "only notes.md"],
  ])("finds %s unreadable", async (name, cause) => {
    const submission = await readSubmission(
      join(folderOf({ [name]: "{\\rtf1}", "Lion.java": LION }), name),
    );
    expect(submission).toMatchObject({ files: [], unreadable: expect.stringContaining(cause) });
  });

  it.each(["missing", "empty", "Bear.java/below"])(
    "refuses the path %s, and names it",
    async (name) => {
      const path = join(folderOf({ "empty/": "", "Bear.java": BEAR }), name);
      await expect(readSubmission(path)).rejects.toThrow(UsageError);
      await expect(readSubmission(path)).rejects.toThrow(path);
    },
  );
});
