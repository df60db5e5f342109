import { readFileSync } from "node:fs";
import path from "node:path";
import { classNotes } from "../../../src/grading/class-notes";
import { Grader } from "../../../src/grading/grader";
import { readSubmission } from "../../../src/intake/single";
import { contest } from "../../../src/library/contest";
import { assignmentOf } from "../../../src/library/grading";
import { speciesTemplate } from "../../../src/worlds/critters/assignment/species-template";
import { folderWith } from "../../support/command";
import { ROOT } from "../../support/fixtures";
import { javaHusky, STRONG, THROWS } from "./contest/huskies";

const CASES = path.join(ROOT, "fixtures/free-classes");
const GIANT_COPY = readFileSync(path.join(CASES, "moves-as-giant/Husky.java"), "utf8");
const LONG = `\n// ${"long ".repeat(200)}`;

const grader = new Grader(assignmentOf({ assignment: "critters-giant" }));
afterAll(() => grader.close());

const named = (classes: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(classes).map(([name, text]) => [`${name}.java`, text.replaceAll("Husky", name)]),
  );

async function graded(folder: string, free?: string) {
  const result = await grader.grade({
    id: "s",
    read: async () => ({ ...(await readSubmission(folder)), id: "s", free }),
  });
  const own = result.checks.filter(({ id, maxScore }) => id.startsWith("Husky/") && maxScore > 0);
  const notPassed = own.filter(({ status }) => status !== "passed");
  return { ...result, own, notPassed, note: result.notes.join("\n") };
}

it("leaves out a class that only recolors an animal, and settles the grade", async () => {
  const { score, pending, note, flags } = await graded(path.join(CASES, "one-recolors-giant"));
  expect({ score, pending, flags }).toEqual({ score: 20, pending: 0, flags: undefined });
  expect(note).toMatch(/Walrus in Walrus.java is graded[^]*Colossus was left out/);
});

const SEVERAL = named({
  Broken: `${javaHusky("return HOP;")}${LONG}`,
  Copy: GIANT_COPY + LONG,
  Tired: THROWS,
  Wolf: STRONG,
});

it("keeps the best of several, tells the TA, and judges no other's style", async () => {
  const result = await graded(folderWith(SEVERAL));
  expect(result.notPassed).toEqual([]);
  expect(result.note).toContain("that of Wolf in Wolf.java");
  expect(
    new Set(result.checks.flatMap(({ findings = [] }) => findings.map(({ file }) => file))),
  ).toEqual(new Set(["Wolf.java"]));
  expect(classNotes([result])).toEqual([
    "Several classes could be the Husky, and the best result was kept. See s.",
  ]);
});

it("grades the class that the TA names, or says that there is none", async () => {
  const folder = folderWith(SEVERAL);
  expect((await graded(folder, "copy.java")).notPassed.map(({ id }) => id)).toEqual([
    "Husky/original",
  ]);
  expect((await graded(folder, "Fox")).own[0]).toMatchObject({
    status: "review",
    message: expect.stringContaining("names Fox as the Husky"),
  });
});

it("grades the student's own class when Husky is still the starter's", async () => {
  const { notPassed, note } = await graded(
    folderWith(named({ Husky: speciesTemplate({ name: "Husky" }, "java", []), Wolf: STRONG })),
  );
  expect([notPassed, note]).toEqual([
    [],
    expect.stringContaining("Husky is still the starter's, so Wolf"),
  ]);
});

it("names the animal that is copied, and not another's mirror image", async () => {
  const { notPassed } = await graded(path.join(CASES, "moves-as-giant"));
  expect(notPassed[0].message).toContain("the same choices as a Giant.");
});

it("passes a near copy, and flags it for the TA", async () => {
  const near = javaHusky(
    `if (++moves % 40 == 0) return Action.LEFT;
    if (info.getFront() == Neighbor.OTHER) return Action.INFECT;
    return info.getFront() == Neighbor.EMPTY ? Action.HOP : Action.RIGHT;`,
    "private int moves;",
  );
  const { notPassed, pending, flags } = await graded(folderWith({ "Husky.java": near }));
  expect([notPassed, pending, flags]).toEqual([
    [],
    0,
    [expect.stringMatching(/^Husky\/original passed.*near copy/)],
  ]);
});

it("enters the longest class that compiles in a contest", async () => {
  const files = Object.entries(SEVERAL).map(([name, text]) => [`s/${name}`, text]);
  const folder = folderWith({ ...Object.fromEntries(files), "t/Husky.java": STRONG });
  const { result } = await contest(folder, { worlds: 1, rounds: 5, replays: 0, jobs: 1 });
  expect(result.ranking.find(({ id }) => id === "s").notes).toEqual([
    expect.stringContaining("Copy plays"),
  ]);
});
