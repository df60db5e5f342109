import { readFileSync } from "node:fs";
import path from "node:path";
import { contest } from "../../src/library/contest";
import { merge } from "../../src/library/merge";
import { critterGrader, folderWith } from "../support/command";
import { SMALL, STRONG_SCRIPT } from "../worlds/critters/contest/huskies";

const folder = folderWith({
  ...Object.fromEntries(
    [1, 2, 3, 4, 5].map((n) => [`s${n}/Husky.ts`, STRONG_SCRIPT.replace("0.3", `0.${n}`)]),
  ),
  "s0/Husky.ts": "export class Husky extends {",
});

async function reportsOf(...args: string[]) {
  const out = folderWith();
  const { code, stderr } = await critterGrader([...args, "--out", out]);
  expect([code, stderr]).toEqual([0, ""]);
  return out;
}

/** Checks that merging gives the files of an unsharded run, and returns the parts. */
async function expectSameFiles(args: string[], names: string[]) {
  const [whole, ...parts] = await Promise.all(
    [[], ["--shard", "2/2"], ["--shard", "1/2"]].map((shard) => reportsOf(...args, ...shard)),
  );
  const merged = await reportsOf("merge", parts[0], path.join(parts[1], names[0]));
  const read = (out: string) => names.map((name) => readFileSync(path.join(out, name), "utf8"));
  expect(read(merged)).toEqual(read(whole));
  return { whole, parts };
}

describe("merge", () => {
  let grades: Awaited<ReturnType<typeof expectSameFiles>>;
  let contests: typeof grades;

  it("gives the unsharded grades", async () => {
    grades = await expectSameFiles(
      ["grade", folder],
      ["results.json", "grades.csv", "index.html", "students/s1.html"],
    );
  });

  it("gives the unsharded groups, final and replays", async () => {
    const args = [
      "contest",
      folder,
      ...SMALL,
      "--worlds",
      "2",
      "--format",
      "groups",
      "--jobs",
      "1",
    ];
    contests = await expectSameFiles(args, ["contest.json", "contest.csv", "contest.html"]);
  });

  it.each(["standard", "round-robin"] as const)(
    "gives the unsharded %s contest",
    async (format) => {
      const options = {
        format,
        width: 12,
        height: 8,
        each: 4,
        rounds: 10,
        worlds: 2,
        replays: 0,
        jobs: 1,
      };
      const parts = [];
      for (const index of [2, 1]) {
        const { result } = await contest(folder, { ...options, shard: { index, count: 2 } });
        parts.push(folderWith({ "contest.json": JSON.stringify(result) }));
      }
      expect(await merge(parts, options)).toEqual({
        kind: "contest",
        ...(await contest(folder, options)),
      });
    },
  );

  it("refuses parts that are missing, repeated or of another run", async () => {
    const [second, first] = grades.parts;
    await expect(merge([first])).rejects.toThrow("Part 2/2 is missing.");
    await expect(merge([first, second, first])).rejects.toThrow("Part 1/2 is repeated");
    await expect(merge([first, contests.parts[0]])).rejects.toThrow("not parts of one run");
    await expect(merge([grades.whole])).rejects.toThrow("is a whole result");
    await expect(merge([folderWith()])).rejects.toThrow("holds no results.json");
  });

  it.each([
    ["its settings", (part: { shard: { of: string } }) => (part.shard.of = "0"), "settings differ"],
    ["a bout", (part: { bouts: unknown[] }) => part.bouts.pop(), "Something was changed"],
    ["its version", (part: { schemaVersion: number }) => part.schemaVersion++, "format version 2"],
  ])("refuses a part with a change to %s", async (_, change, message) => {
    const part = JSON.parse(readFileSync(path.join(contests.parts[0], "contest.json"), "utf8"));
    change(part);
    const changed = folderWith({ "contest.json": JSON.stringify(part) });
    await expect(merge([changed, contests.parts[1]])).rejects.toThrow(message);
  });
});
