import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { classNotes } from "../../../src/grading/class-notes";
import { contest } from "../../../src/library/contest";
import { assignmentOf, grade } from "../../../src/library/grading";
import { simulate } from "../../../src/library/simulate";
import { editionCallsIn } from "../../../src/worlds/critters/edition-lookup";
import { folderWith } from "../../support/command";
import { ROOT } from "../../support/fixtures";
import { FIGHTS, javaHusky } from "./contest/huskies";

describe("the calls that tell an edition", () => {
  const methodsIn = (text: string, language = "java") =>
    editionCallsIn([{ path: "Husky", language, text }]).map(({ method }) => method);

  it.each([
    ["java", "if (info\n  .frontThreat ( )) return;"],
    ["java", "BooleanSupplier near = info::frontThreat;"],
    ["java", "return seen.get(0).frontThreat();"],
    ["java", "CritterInfo last; boolean frontThreat() { return last.frontThreat(); }"],
    ["typescript", "return this.last?.frontThreat();"],
    ["javascript", "frontThreat() { return this.i.frontThreat(); } getMove(i) { this.i = i; }"],
  ])("are found in %s: %s", (language, text) => {
    expect(methodsIn(text, language)).toEqual(["frontThreat"]);
  });

  it.each([
    "// info.frontThreat()\n/* info.getInfectCount() */",
    'String hint = "info.frontThreat()";',
    "int getInfectCount() { return 1; } int twice() { return 2 * this.getInfectCount(); }",
    "class Memory { int getInfectCount() { return 1; } } int n = memory.getInfectCount();",
    "boolean near = helper.frontThreat(info) || this.frontThreat;",
  ])("are not found in %s", (text) => {
    expect(methodsIn(text)).toEqual([]);
  });
});

it.each([
  ["extends: critters-giant", undefined, true],
  ["species: { Husky: { free: true } }", undefined, true],
  ["extends: critters-giant", "threat", false],
  ["extends: critters-giant\nedition: threat", undefined, false],
  ["extends: critters-2009", undefined, false],
  [
    "extends: critters-giant\nspecies: { Giant: { moves: [{ when: { frontThreat: true }, do: HOP }, { do: LEFT }] } }",
    undefined,
    false,
  ],
])("compiles against all editions, or not, for %j and --edition %s", (text, edition, all) => {
  const assignment = path.join(folderWith({ "a.yaml": `schemaVersion: 1\n${text}` }), "a.yaml");
  const { api } = assignmentOf({ assignment, edition }).task.hostBindings.java;
  expect(path.basename(api[1]) === "all").toBe(all);
});

const CASE = path.join(ROOT, "fixtures/editions/calls-neighbor-direction");
const caseFiles = (student: string) =>
  Object.fromEntries(
    readdirSync(CASE).map((name) => [
      `${student}/${name}`,
      readFileSync(path.join(CASE, name), "utf8"),
    ]),
  );
const asking = (question: string) => javaHusky(`if (${question}) return Action.RIGHT;\n${FIGHTS}`);
const script = (
  move: string,
) => `import { Action, Critter, Direction, Neighbor } from "critter-grader";
export class Husky extends Critter { getMove(info) { ${move} } }`;
const COMPUTED = script(
  `if (info["get" + "Left" + "Direction"]() === Direction.EAST) return Action.RIGHT;\n${FIGHTS}`,
);

describe("a class with no edition named", () => {
  let result;
  const of = (id: string) => result.submissions.find((one) => one.id === id);
  const statusOf = (id: string, check: string) =>
    of(id).checks.find((one) => one.id === check).status;

  beforeAll(async () => {
    const folder = folderWith({
      ...caseFiles("directions"),
      "count/Husky.java": asking("info.getInfectCount() > 2"),
      "count/OldTry.java":
        "class OldTry { boolean near(CritterInfo i) { return i.frontThreat(); } }",
      "computed/Husky.ts": COMPUTED,
      "two/Husky.java": asking("info.getInfectCount() > 2 && info.backThreat()"),
      "two/Giant.java": caseFiles("two")["two/Giant.java"],
    });
    result = await grade(folder, { assignment: "critters-giant" });
  });

  it("gives full marks to work for another simulator than the default", () => {
    expect(of("directions")).toMatchObject({
      score: 20,
      pending: 0,
      edition: "neighbor-direction",
    });
  });

  it.each([
    ["count", "infect-count"],
    ["computed", "neighbor-direction"],
  ])("grades %s under %s", (id, edition) => {
    expect([of(id).edition, statusOf(id, "Husky/moves"), statusOf(id, "Husky/world")]).toEqual([
      edition,
      "passed",
      "passed",
    ]);
  });

  it("leaves to a person only the species that call two editions", () => {
    expect(of("two").checks.find(({ id }) => id === "Husky/compiles")).toMatchObject({
      status: "review",
      message: expect.stringMatching(
        /getInfectCount\(\) of infect-count \(Husky.java:4\) and backThreat\(\) of threat/,
      ),
    });
    expect(statusOf("two", "Giant/moves")).toBe("passed");
  });
});

it("warns the TA when several students call another edition than the named one", async () => {
  const folder = folderWith({
    "a/Husky.java": asking("info.getBackDirection() == Direction.EAST"),
    "b/Husky.ts": COMPUTED,
  });
  const { notes, submissions } = await grade(folder, {
    assignment: "critters-giant",
    edition: "threat",
  });
  expect(submissions.map(({ edition }) => edition)).toEqual(["threat", "threat"]);
  expect(notes.at(-1)).toMatch(/2 students .* a and b\. .*--edition neighbor-direction\.$/);
  expect(classNotes(submissions.slice(1))).toEqual([]);
});

describe("in a world of another edition", () => {
  const size = { width: 24, height: 20, each: 30, rounds: 12 };

  // The editions differ here in nothing but what a critter is told.
  const withRules = (name: string) => {
    const edition = `{ name: ${name}, orderByInfectCount: false, safeAfterHopOrBirth: false, infectPercent: 100 }`;
    const text = `schemaVersion: 1\nextends: critters-giant\nedition: ${edition}`;
    return path.join(folderWith({ "a.yaml": text }), "a.yaml");
  };

  it("entries get the answers of their own edition, in Java and in scripts", async () => {
    const questions = {
      threat: "info.frontThreat() != info.leftThreat() || info.rightThreat() != info.backThreat()",
      "infect-count": "info.getInfectCount() % 3 == 1",
      "neighbor-direction":
        "info.getLeftDirection() == Direction.EAST || info.getBackDirection() == info.getRightDirection() && info.getFrontDirection() == Direction.WEST",
    };
    const files = Object.entries(questions).flatMap(([name, question]) => [
      [`${name}/Husky.java`, asking(question)],
      [`${name} script/Husky.ts`, script(`if (${question}) return Action.RIGHT;\n${FIGHTS}`)],
    ]);
    const folder = folderWith(Object.fromEntries(files));
    const countsUnder = async (edition: string) => {
      const { result } = await contest(folder, {
        ...size,
        worlds: 3,
        replays: 0,
        jobs: 1,
        assignment: withRules(edition),
      });
      expect(result.ranking.filter(({ reason }) => reason)).toEqual([]);
      return Object.fromEntries(
        result.bouts.map(({ name, worlds }) => [name, worlds.map(({ counts }) => counts[0])]),
      );
    };
    const counts = await countsUnder("threat");
    expect(await countsUnder("infect-count")).toEqual(counts);
    expect(await countsUnder("neighbor-direction")).toEqual(counts);
    for (const name of Object.keys(questions))
      expect(counts[`${name} script`]).toEqual(counts[name]);
    expect(new Set(Object.values(counts).map(String)).size).toBe(3);
  });

  it("simulate plays by the rules that the code calls, unless an edition is named", async () => {
    const options = { ...size, assignment: "critters-giant", from: CASE };
    expect((await simulate(options)).edition).toBe("neighbor-direction");
    expect((await simulate({ ...options, edition: "threat" })).edition).toBe("threat");
  });
});
