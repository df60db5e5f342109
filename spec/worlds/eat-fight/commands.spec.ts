import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import type { ContestResult } from "../../../src/contest/result";
import type { Result } from "../../../src/grading/result";
import { findJdk } from "../../../src/hosts/java/jdk";
import { assignmentOf } from "../../../src/library/grading";
import { ANT_MODELS, sourcesIn } from "../../support/ant-fixtures";
import { critterGrader, folderWith, run } from "../../support/command";
import { ROOT } from "../../support/fixtures";

const ANT = ["--assignment", "critters-ant"];
const BEARS = path.join(ROOT, "fixtures/models/eat-fight-bears");
const MODELS = sourcesIn(ANT_MODELS);

async function checked(args: string[], cwd?: string) {
  const { stdout, stderr } = await critterGrader(["check", ...args, "--json"], { cwd });
  expect(stderr).toBe("");
  const [result] = (JSON.parse(stdout) as Result).submissions;
  return {
    ...result,
    failed: result.checks
      .filter(({ id, status }) => status === "failed" && !id.startsWith("style"))
      .map(({ id }) => id),
  };
}

describe("an assignment file", () => {
  const load = (text: string) =>
    assignmentOf({ assignment: path.join(folderWith({ "a.yaml": text }), "a.yaml") });

  it.each([
    ["extends: critters-ant\nsleep: { least: 50 }", /least is 50, so most cannot be 40/],
    ["extends: critters-ant\nspecies: { Yak: {} }", /Yak needs a model/],
    ["extends: critters-ant\nspecies: { Husky: { directions: { EAST: WEST } } }", /Husky is free/],
  ])("refuses %j", (text, message) => expect(() => load(text)).toThrow(message));

  it("keeps a free species inside a smaller grid", async () => {
    const folder = folderWith({
      "assignment.yaml": "extends: critters-ant\ngrid: { width: 20, height: 15, each: 5 }",
      "Husky.java": `public class Husky extends Critter {
        private final int[][] visits = new int[20][15];
        public Direction getMove() { return Direction.values()[visits[getX()][getY()]++ % 4]; }
      }`,
    });
    expect((await checked(["Husky.java"], folder)).failed).toEqual([]);
  });

  it("finds the recordings of the built-in that it extends, and can send the Ant west", async () => {
    const folder = folderWith({
      "assignment.yaml": "extends: critters-ant\nspecies: { Ant: { directions: { EAST: west } } }",
      "west/Ant.java": MODELS["Ant.java"].replace("Direction.EAST", "Direction.WEST"),
    });
    expect(await checked(["west/Ant.java"], folder)).toMatchObject({ score: 4, maxScore: 4 });
  });
});

it("grades the bear set from a folder of solutions", async () => {
  const bears = sourcesIn(BEARS);
  const cwd = folderWith(
    Object.fromEntries(Object.entries(bears).map(([name, text]) => [`solution/${name}`, text])),
  );
  expect(await critterGrader(["assignment", "new", "solution"], { cwd })).toMatchObject({
    code: 0,
  });
  const student = folderWith({
    ...bears,
    "Lion.java": bears["Lion.java"].replace('equals("B")', 'equals("b")'),
  });
  const { failed, checks } = await checked(
    [student, "--assignment", "solution/assignment.yaml"],
    cwd,
  );
  expect(failed).toEqual(["Lion/fight"]);
  expect(checks.filter(({ id }) => /^(Bear|Tiger)/.test(id)).map(({ status }) => status)).toEqual(
    Array(19).fill("passed"),
  );
});

it("gives students a version without the rules of hidden checks", async () => {
  const cwd = folderWith({ "staff.yaml": "extends: critters-ant\nhidden: [Hippo/eat, Bird/text]" });
  expect(
    await critterGrader(["init", "starter", "--assignment", "staff.yaml"], { cwd }),
  ).toMatchObject({ code: 0 });
  const { failed, notChecked = [] } = await checked([ANT_MODELS], path.join(cwd, "starter"));
  expect(failed).toEqual([]);
  expect(notChecked.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["Hippo/eat", "Hippo/moves", "Bird/text"]),
  );
  expect(notChecked.map(({ id }) => id)).not.toContain("Bird/moves");
});

it("follows a model through its neighbors and callbacks, however they are written", async () => {
  const cwd = path.join(ROOT, "fixtures/models/eat-fight-senses");
  const models = sourcesIn(cwd);
  const toggles = models["Lion.java"]
    .replace('isAwake() ? "Lion" : "noiL"', 'asleep ? "noiL" : "Lion"')
    .replace("hungry = false; // sleep", "hungry = false; asleep = !asleep;")
    .replace(
      "private int step;",
      "private int step; private boolean asleep; public void wakeup() { asleep = !asleep; }",
    );
  const student = folderWith({
    "Lion.java": toggles,
    "Turtle.java": models["Turtle.java"].replace('equals(" ")', 'equals("")'),
  });
  expect((await checked([student], cwd)).failed).toEqual(["Turtle/eat"]);
});

it.each([
  ["eat and fight", BEARS, []],
  ["hop and infect", path.join(ROOT, "fixtures/models/critters-2009"), ANT],
])("tells work whose critters %s that it is for the other family", async (words, folder, flags) => {
  const { notes } = await checked([folder, ...flags]);
  expect(notes).toContainEqual(expect.stringContaining(`other family of critters, which ${words}`));
});

it("plays a submission's Ant and Bird exactly as their recordings", async () => {
  const args = [
    "simulate",
    ...ANT,
    "--species",
    "Ant,Bird,Stone",
    "--size",
    "14x12",
    "--rounds",
    "120",
    "--json",
  ];
  const [recorded, java, script] = await Promise.all(
    [
      [],
      ["--from", ANT_MODELS],
      ["--from", path.join(ROOT, "fixtures/critters-ant/correct/typescript")],
    ].map((from) => critterGrader([...args, ...from])),
  );
  expect(Object.keys(JSON.parse(recorded.stdout))).toEqual([
    "edition",
    "width",
    "height",
    "species",
    "each",
    "rounds",
    "worlds",
    "results",
  ]);
  expect([java, script]).toEqual([recorded, recorded]);
});

it("ranks a contest by score, and has an entry that throws forfeit", async () => {
  const cwd = folderWith({
    "class/hunts/Husky.java": MODELS["Husky.java"],
    "class/gives-up/Pebble.java":
      "public class Pebble extends Critter { public Pebble(int size, Attack attack) {} }",
    "class/throws/Husky.java":
      "public class Husky extends Critter { public boolean eat() { return 1 / getNeighbor(Direction.NORTH).indexOf(' ') > 0; } public Direction getMove() { return Direction.EAST; } }",
  });
  const { stdout } = await critterGrader(
    ["contest", "class", ...ANT, "--format", "groups", "--worlds", "2", "--rounds", "60"],
    { cwd },
  );
  const { ranking, bouts } = JSON.parse(
    readFileSync(path.join(cwd, "reports/contest.json"), "utf8"),
  ) as ContestResult;
  expect(ranking.map(({ id }) => id)).toEqual(["hunts", "gives-up", "throws"]);
  expect(ranking[2].reason).toMatch(/eat\(\) threw an exception/);
  const scores = bouts[bouts.length - 1].worlds.map(
    ({ seats, counts }) => counts[seats.indexOf("hunts")],
  );
  expect(ranking[0].score).toBeCloseTo(scores.reduce((a, b) => a + b) / scores.length, 1);
  expect(stdout).toMatch(/rank +entry +score/);
});

it("writes a Java starter that earns nothing, and that plays with javac alone", async () => {
  const cwd = folderWith();
  await critterGrader(["init", ".", ...ANT], { cwd });
  expect((await checked(["."], cwd)).score).toBe(0);
  cpSync(ANT_MODELS, cwd, { recursive: true });
  cpSync(path.join(__dirname, "Headless.java"), path.join(cwd, "Headless.java"));
  const { java, javac } = await findJdk();
  expect(await run(javac, ["CritterMain.java", "Headless.java"], { cwd })).toMatchObject({
    code: 0,
    stderr: "",
  });
  const [alive, score] = (await run(java, ["Headless"], { cwd })).stdout.split(" ").map(Number);
  expect(score).toBeGreaterThan(alive);
});
