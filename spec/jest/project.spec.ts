import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { critterGrader, folderWith, run } from "../support/command";
import { ROOT } from "../support/fixtures";
import { blocksOf } from "../support/guide";

const FAULTS = `
import { expect, test } from "@jest/globals";
import { Action, Critter, facing, Neighbor } from "critter-grader";
import { describeAssignment } from "critter-grader/jest";
import { Bear } from "./Bear";
const { LEFT, RIGHT, HOP } = Action;
function choosing(choose: (move: number) => boolean) {
  let move = 0;
  return new (class extends Critter { getMove() { return choose(move++) ? LEFT : RIGHT; } })();
}
class Plain extends Critter {}
test("wrong move", () => expect(new Plain()).toMakeMoves(facing(Neighbor.EMPTY), [HOP]));
test("biased", () => expect(choosing(() => Math.random() < 0.4)).toChooseFairly({}, [LEFT, RIGHT]));
test("weighted", () => expect(choosing(() => Math.random() < 0.4)).toChooseFairly({}, { LEFT: 2, RIGHT: 3 }));
test("alternates", () => expect(choosing((move) => move % 2 === 0)).toChooseFairly({}, [LEFT, RIGHT]));
test("random Bear", () => expect(Bear).toConformTo("Bear"), 200_000);
test("no Lion", () => expect(Plain).toConformTo("Lion"), 200_000);
test("misused", () => expect(3).not.toMakeMoves([{}], [HOP]));
// @ts-expect-error a string is no script
const typed = () => expect(new Plain()).toMakeMoves("WALL", [HOP]);
describeAssignment(${JSON.stringify(`${ROOT}/student-submissions/lion-restarts-after-hop`)});
`;

const cwd = folderWith({
  "guide.test.ts": blocksOf("jest.md", "ts")[0],
  "faults.test.ts": FAULTS,
});

beforeAll(async () => {
  await critterGrader(["init", "--language", "typescript"], { cwd });
  cpSync(`${ROOT}/student-submissions/all-correct-typescript`, cwd, { recursive: true });
  mkdirSync(`${cwd}/node_modules`);
  symlinkSync(ROOT, `${cwd}/node_modules/critter-grader`);
  for (const name of ["ts-jest", "typescript", "@jest"]) {
    symlinkSync(`${ROOT}/node_modules/${name}`, `${cwd}/node_modules/${name}`);
  }
});

it("asks npm for the packed grader, and for the versions that these tests run with", () => {
  const [own, starter] = [ROOT, cwd]
    .map((folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8")))
    .map((one) => ({ ...one.dependencies, ...one.devDependencies }));
  expect(
    readFileSync(`${cwd}/${starter["critter-grader"].replace("file:", "")}`).length,
  ).toBeGreaterThan(0);
  for (const name of ["jest", "ts-jest", "typescript"])
    expect(starter[name].split(".")[0]).toBe(own[name].split(".")[0]);
});

it("types the matchers in a student's project", async () => {
  const outcome = await run(process.execPath, [require.resolve("typescript/lib/tsc.js")], { cwd });
  expect(outcome).toMatchObject({ code: 0, stdout: "" });
});

it("passes the guide's tests and fails faulty critters, in a real Jest", async () => {
  const args = [require.resolve("jest/bin/jest"), "--json", "-i"];
  const report = JSON.parse((await run(process.execPath, args, { cwd })).stdout);
  type Suite = { assertionResults: { title: string; failureMessages: string[] }[] };
  const failures = (report.testResults as Suite[])
    .flatMap((suite) => suite.assertionResults)
    .flatMap(({ title, failureMessages }) => failureMessages.map((text) => [title, text]));
  expect(Object.fromEntries(failures)).toEqual({
    "wrong move": expect.stringMatching(/1 +EMPTY +LEFT +HOP +◀/),
    biased: expect.stringContaining("too far from the odds"),
    alternates: expect.stringContaining("takes turns"),
    "no Lion": expect.stringContaining("Lion/moves"),
    misused: expect.stringContaining("needs a critter"),
    "Lion/moves": expect.stringContaining("◀"),
  });
  expect(report.testResults.find(({ name }) => name.endsWith("Bear.test.ts")).status).toBe(
    "passed",
  );
  expect(report.numRuntimeErrorTestSuites).toBe(0);
  expect(report.numPassedTests).toBeGreaterThan(60);
});
