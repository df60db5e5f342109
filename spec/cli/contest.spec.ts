import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { ContestResult } from "../../src/contest/result";
import { contest } from "../../src/library/contest";
import { critterGrader, folderWith } from "../support/command";
import * as huskies from "../worlds/critters/contest/huskies";

const { FEEBLE, FIGHTS, javaHusky, SMALL, STRONG, STRONG_SCRIPT, THROWS } = huskies;

const assignment = path.join(
  folderWith({ "quick.yaml": "extends: critters-2009\nlimits: { callSeconds: 0.3 }\n" }),
  "quick.yaml",
);

async function run(folder: string, ...flags: string[]) {
  const out = folderWith({ "results.json": "grade's own" });
  const args = ["contest", folder, ...SMALL, "--assignment", assignment, "--out", out, "--json"];
  const { code, stdout, stderr } = await critterGrader([...args, "--replays", "0", ...flags]);
  expect([code, stderr]).toEqual([0, ""]);
  const result = JSON.parse(stdout) as ContestResult;
  return { out, result, of: (id: string) => result.ranking.find((one) => one.id === id)! };
}

describe("a contest against the standard animals", () => {
  const folder = folderWith({
    "=a<b>/Husky.java": STRONG,
    "broken/Husky.java": "public class Husky extends Critter { oops }",
    "colour/Husky.java": javaHusky(
      FIGHTS,
      "public java.awt.Color getColor() { throw new Error(); }",
    ),
    "exits/Husky.java": javaHusky("System.exit(0); return Action.HOP;"),
    "feeble/Husky.java": FEEBLE,
    "none/Lion.java": "public class Lion extends Critter {}",
    "null/Husky.java": javaHusky("return null;"),
    "script/Husky.ts": STRONG_SCRIPT,
    // It has the moves for one world, and would throw if its count carried over.
    "static/Husky.java": javaHusky(
      `if (++moves > 40 * 36) throw new Error();\n${FIGHTS}`,
      "static int moves;",
    ),
    "throws/Husky.java": THROWS,
    "wolf/Wolf.java": STRONG.replace("Husky", "Wolf"),
  });
  let played: Awaited<ReturnType<typeof run>>;
  beforeAll(async () => {
    played = await run(folder, "--worlds", "8", "--replays", "1");
  });

  it("ties copies of one Husky, whatever their names, places and languages", () => {
    const top = played.result.ranking.slice(0, 4);
    expect(top.map(({ id }) => id)).toEqual(["=a<b>", "script", "static", "wolf"]);
    expect(new Set(top.map(({ rank, survival }) => `${rank} ${survival}`)).size).toBe(1);
    expect(top.map(({ apartFromNext }) => apartFromNext)).toEqual([false, false, false, true]);
    expect(top[0].interval[0]).toBeGreaterThan(played.of("feeble").interval[1]);
  });

  it.each([
    ["broken", 0, /does not compile/],
    ["none", 0, /no class called Husky/],
    ["colour", 8, /getColor\(\) threw/],
    ["exits", 8, /System\.exit/],
    ["null", 8, /returned null/],
    ["throws", 8, /Husky\.java:4: IllegalStateException: tired/],
  ])("ranks %s at 0, with the reason", (id, forfeits, reason) => {
    expect(played.of(id)).toMatchObject({ survival: 0, forfeits });
    expect(played.of(id).reason).toMatch(reason);
  });

  it("writes its own files, in which a name stays text", () => {
    const read = (name: string) => readFileSync(path.join(played.out, name), "utf8");
    const files = ["contest.csv", "contest.html", "contest.json", "results.json"];
    expect(readdirSync(played.out)).toEqual(files);
    expect(read("results.json")).toBe("grade's own");
    expect(read("contest.csv")).toContain("\n1,'=a<b>,");
    expect(read("contest.html")).toContain("<iframe");
    expect(read("contest.html")).not.toContain("=a<b>");
  });

  it("refuses to rank anybody without a JDK", async () => {
    const env = { PATH: folderWith(), JAVA_HOME: "" };
    const { code, stdout, stderr } = await critterGrader(["contest", folder, "--json"], { env });
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/JDK/);
  });
});

describe("a round robin", () => {
  const folder = folderWith({
    "hangs/Husky.java": javaHusky("while (true) {}"),
    "java/Husky.java": STRONG,
    "script/Husky.ts": STRONG_SCRIPT,
    "throws/Husky.java": THROWS,
  });
  let played: Awaited<ReturnType<typeof run>>;
  const bout = (name: string) => played.result.bouts.find((one) => one.name === name)!.worlds;
  beforeAll(async () => {
    played = await run(folder, "--format", "round-robin", "--worlds", "1", "--jobs", "1");
  });

  it("gives everybody the same worlds, with the seats swapped", () => {
    expect(played.result.ranking.map(({ worlds }) => worlds)).toEqual([6, 6, 6, 6]);
    expect(played.of("java").survival).toBeGreaterThan(0);
    expect(played.of("java").survival).toBe(played.of("script").survival);
  });

  it("charges a forfeit to its own entry, however it failed", () => {
    expect(played.of("hangs").reason).toMatch(/did not finish/);
    const forfeits = ["java", "script", "hangs", "throws"].map((id) => played.of(id).forfeits);
    expect(forfeits).toEqual([0, 0, 6, 6]);
    const counts = (name: string) => bout(name).map((world) => world.counts);
    expect(counts("java v throws")).toEqual(counts("hangs v java").reverse());
  });

  it("plays any world again from its seed", async () => {
    const [, world] = bout("java v script");
    const again = await run(folder, "--replay", world.seed, "--seats", "script", "java");
    expect(again.result).toEqual({ schemaVersion: 1, ...world });
    expect(existsSync(path.join(again.out, "contest-replay.html"))).toBe(true);
  });
});

it("ranks those who die out by how long they lasted, and keeps a replay that has a forfeit", async () => {
  const folder = folderWith({ "feeble/Husky.java": FEEBLE, "throws/Husky.java": THROWS });
  const { out, result } = await run(
    folder,
    ..."--format groups --worlds 1 --rounds 400 --replays 1".split(" "),
  );
  const [feeble, throws] = result.ranking;
  expect([feeble, throws]).toMatchObject([
    { id: "feeble", rank: 1, survival: 0 },
    { rank: 2, survival: 0, lasted: 0 },
  ]);
  expect(feeble.lasted).toBeGreaterThan(1);
  expect(feeble.lasted).toBeLessThan(400);
  expect(readFileSync(path.join(out, "contest.html"), "utf8")).toContain("<iframe");
});

it("goes on from its journal, unless an entry has changed", async () => {
  const folder = folderWith({ "a/Husky.ts": STRONG_SCRIPT, "b/Husky.ts": STRONG_SCRIPT });
  const journal = path.join(folderWith(), "journal.jsonl");
  const onResume = jest.fn();
  const options = { width: 16, height: 12, each: 6, rounds: 20, worlds: 3, replays: 0, jobs: 1 };
  const play = async () => (await contest(folder, { ...options, journal, onResume })).result;
  const whole = await play();
  const lines = readFileSync(journal, "utf8").split("\n");
  writeFileSync(journal, [...lines.slice(0, 3), lines[3].slice(0, 20)].join("\n"));
  expect(await play()).toEqual(whole);
  expect(readFileSync(journal, "utf8").split("\n")).toHaveLength(lines.length + 1);
  appendFileSync(path.join(folder, "a/Husky.ts"), "\n// changed");
  await play();
  expect(onResume.mock.calls).toEqual([[2]]);
});

it.each([
  [["--size", "5x5"], /180 critters do not fit/],
  [["--species", "Lion"], /not a free species/],
  [["--replay", "critters-1"], /both --replay and --seats/],
])("refuses %j", async (flags, message) => {
  const { code, stderr } = await critterGrader(["contest", folderWith(), ...flags]);
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});
