import path from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { type Headers, pack } from "tar-stream";
import { LIMITS } from "../../src/intake/limits";
import { readSubmission } from "../../src/intake/single";
import { ROOT } from "../support/fixtures";
import {
  BEAR,
  COMPILED,
  fileOf,
  type Files,
  folderOf,
  LION,
  numbered,
  pathsOf,
  readClass,
  readFolder,
  zipOf,
} from "./sample-files";

const WORK = { "hw9/Bear.java": BEAR, [`hw9/${"long".repeat(40)}/Lion.java`]: LION };

function tarOf(files: Files, more: Headers[] = []) {
  const tar = pack();
  for (const [name, data] of Object.entries(files)) tar.entry({ name }, data);
  for (const header of more) tar.entry(header);
  tar.finalize();
  return buffer(tar);
}

const tgzOf = async (files: Files) => gzipSync(await tarOf(files));
const read = async (name: string, bytes: Buffer | Promise<Buffer>) =>
  readSubmission(fileOf(name, await bytes));

it.each([
  ["work.tar", tarOf],
  ["work.tgz", tgzOf],
  ["work.TAR.GZ", tgzOf],
  ["work.jar", zipOf],
  // Autolab gives every hand-in the name that the instructor chose.
  ["work.tar", tgzOf],
  ["work.tar", zipOf],
  ["work.zip", tarOf],
])("reads %s as it reads a zip (%#)", async (name, archiveOf) => {
  expect(await read(name, archiveOf(WORK))).toEqual(await read("work.zip", zipOf(WORK)));
});

it("reads an Autolab hand-in that the tar command made", async () => {
  const handin = await readSubmission(path.join(ROOT, "fixtures/gradebook/handin.tar"));
  expect(handin.files).toMatchObject([{ text: expect.stringContaining("class Lion") }]);
});

it("reads a class of archives, in a folder or in a tar", async () => {
  const uploads = {
    "a.tar": await tarOf(WORK),
    "b.tar.gz": await tgzOf(WORK),
    "c.jar": await zipOf(WORK),
  };
  for (const given of [folderOf(uploads), fileOf("class.tgz", await tgzOf(uploads))]) {
    const { ids, submissions } = await readClass(given);
    expect(ids).toEqual(["a", "b", "c"]);
    expect(submissions.map(pathsOf)).toEqual(Array(3).fill(Object.keys(WORK)));
  }
});

it("follows no link in a tar, and keeps its paths inside the submission", async () => {
  const link: Headers = { name: "Lion.java", type: "symlink", linkname: "Bear.java" };
  const work = await read("work.tar", tarOf({ "../Bear.java": BEAR }, [link]));
  expect(pathsOf(work)).toEqual(["Bear.java"]);
  expect(work.unread).toEqual([{ path: "Lion.java", reason: expect.stringContaining("link") }]);
});

it("takes from a jar only the sources that are not beside it", async () => {
  const jar = await zipOf({ "Bear.java": "old", "Lion.java": LION, "Lion.class": COMPILED });
  const work = await readFolder({ "Bear.java": BEAR, "hw9.jar": jar });
  expect([pathsOf(work), work.unread]).toEqual([["Bear.java", "hw9.jar/Lion.java"], []]);
});

it("says that a jar of compiled code has no sources", async () => {
  const work = await readFolder({ "hw9.jar": await zipOf({ "Lion.class": COMPILED }) });
  expect(work.unreadable).toContain("hw9.jar is a .jar with no source files");
});

it("holds a tar to the limits of a zip", async () => {
  const megabyte = gzipSync(Buffer.alloc(2 ** 20));
  const large = Buffer.concat(Array(LIMITS.unpackedBytes / 2 ** 20 + 1).fill(megabyte));
  expect((await read("work.tgz", large)).unreadable).toContain("more than 256 MB");
  const many = tarOf(numbered(LIMITS.sources + 1, (at) => `A${at}.java`));
  expect((await read("work.tar", many)).unreadable).toContain("more than 2,000 source files");
  let nested = await tarOf(WORK);
  for (let depth = 0; depth < LIMITS.zipDepth; depth++) nested = await tarOf({ "a.tar": nested });
  expect((await read("work.tar", nested)).unreadable).toContain("nested more than 4 deep");
});

it("gives files or a cause for a tar that is cut short or damaged anywhere", async () => {
  const tar = await tarOf(WORK);
  const place = fc.nat(tar.length - 1);
  const property = fc.asyncProperty(place, place, fc.nat(255), async (end, at, byte) => {
    const damaged = Buffer.from(tar).fill(byte, at, at + 1);
    for (const bytes of [damaged, tar.subarray(0, end), gzipSync(tar).subarray(0, end % 200)]) {
      const { files, unreadable } = await read("work.tar", bytes);
      expect(files.length > 0).toBe(unreadable === undefined);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
  expect((await read("work.tar", tar.subarray(0, 530))).unreadable).toContain("damaged tar");
});

it.each([
  [["team_1_1001_5001_Lion.java", "team_2_LATE_1003_5002_Lion.java", "team_3_1005_5003_a.java"]],
  [["lab_2_team_10_1001_5001_Lion.java", "b_1003_5002_2_Lion.java", "c_1005_5003_9_8_a.java"]],
])("finds the user ids in the Canvas names %j", async (names) => {
  const { ids } = await readClass(folderOf(Object.fromEntries(names.map((name) => [name, LION]))));
  expect(ids.sort()).toEqual(["1001", "1003", "1005"]);
});

it("does not take a Canvas group's number for a user's id where both are short", async () => {
  const names = ["team_2_15_31_Lion.java", "team_3_17_32_Lion.java", "doejane_2_33_1_Lion.java"];
  const { ids } = await readClass(folderOf(Object.fromEntries(names.map((name) => [name, LION]))));
  expect(ids.sort()).toEqual(["15", "17", "2"]);
});
