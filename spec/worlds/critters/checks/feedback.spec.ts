import { Grader } from "../../../../src/grading/grader";
import { assignmentOf } from "../../../../src/library/grading";
import { folderWith } from "../../../support/command";
import { ROOT, verdictsOn } from "../../../support/fixtures";

const grader = new Grader(assignmentOf({ assignment: "critters-2009" }));
afterAll(() => grader.close());

async function checkIn(folder: string, id: string) {
  const { own } = await verdictsOn(grader, { folder, species: id.split("/")[0] });
  return own.find((check) => check.id === id);
}

const checkOf = (fixture: string, id: string) =>
  checkIn(`${ROOT}/fixtures/critters-2009/faulty/${fixture}`, id);
const column = (check, name) => check.counterexample.map(({ cells }) => cells[name]);

function lionThat(getMove: string) {
  const source = `public class Lion extends Critter { int turns; public Action getMove(CritterInfo info) { ${getMove} } }`;
  return folderWith({ "Lion.java": source });
}

describe("a counterexample", () => {
  it("is as short as the fault allows, and marks the wrong move", async () => {
    const check = await checkOf("lion-restarts-after-hop", "Lion/moves");
    expect(column(check, "in front")).toEqual(["WALL", "WALL", "EMPTY", "WALL"]);
    expect(check.counterexample.at(-1)).toEqual({
      cells: { move: "4", "in front": "WALL", "your Lion": "LEFT", "should be": "RIGHT" },
      wrong: true,
      line: 17,
      fields: { turns: "1" },
    });
  });

  it("shows a side, the direction or the infect count only when the fault needs it", async () => {
    const behind = await checkOf("lion-infects-enemy-behind", "Lion/moves");
    expect(column(behind, "behind")).toEqual(["OTHER"]);
    expect(Object.keys(behind.counterexample[0].cells)).not.toContain("facing");
    const west = await checkOf("tiger-turns-left-at-west-wall-ts", "Tiger/moves");
    expect(column(west, "facing")).toEqual(["WEST"]);
    const count = await checkOf("lion-stops-infecting-at-ten", "Lion/moves");
    expect(Number(column(count, "infect count").at(-1))).toBeGreaterThanOrEqual(10);
  });

  it("uses two critters for shared state", async () => {
    const check = await checkOf("lion-static-counter", "Lion/moves");
    expect(new Set(column(check, "critter"))).toEqual(new Set(["#1", "#2"]));
    expect(check.counterexample).toHaveLength(5);
  });

  it("leaves out the middle of a very long run", async () => {
    const check = await checkOf("lion-history-fills-after-thousand-moves", "Lion/moves");
    expect(check.counterexample.length).toBeLessThan(25);
    expect(Number(column(check, "move").at(-1))).toBeGreaterThanOrEqual(1000);
  });
});

describe("a message", () => {
  it.each([
    ["lion-missing-semicolon", "Lion/compiles", /Lion\.java:\d+: ';' expected/],
    ["tiger-syntax-error-ts", "Tiger/compiles", /Tiger\.ts:\d+: /],
    ["lion-index-out-of-bounds", "Lion/moves", /Lion\.java:\d+: ArrayIndexOutOfBoundsException/],
    ["husky-throws-in-corner-ts", "Husky/moves", /Husky\.ts:\d+: TypeError/],
  ])("gives the student's file and line for %s", async (fixture, id, pattern) => {
    const { message, at } = await checkOf(fixture, id);
    expect(message).toMatch(pattern);
    expect(message).toContain(`${at.file}:${at.line}`);
    expect(message).not.toMatch(/grader\.|CritterDriver|node_modules/);
  });
});

describe("partial credit", () => {
  it("is a share for each rule that is always followed", async () => {
    expect(await checkOf("lion-restarts-after-hop", "Lion/moves")).toMatchObject({
      score: 2,
      maxScore: 3,
    });
    const oneRule = lionThat(
      "return info.getFront() == Neighbor.EMPTY ? Action.HOP : Action.LEFT;",
    );
    expect((await checkIn(oneRule, "Lion/moves")).score).toBe(1);
  });

  it("is nothing for one answer to everything, although that follows a rule", async () => {
    expect((await checkIn(lionThat("return Action.HOP;"), "Lion/moves")).score).toBe(0);
  });

  it("is not taken again by the world, which passes with a note", async () => {
    const world = await checkOf("lion-never-infects", "Lion/world");
    expect(world).toMatchObject({
      status: "passed",
      notes: [expect.stringContaining("Lion/moves")],
    });
  });
});

describe("a fixed seed in a field", () => {
  it("passes fairness with a note", async () => {
    const source = `public class Bear extends Critter {
      private final java.util.Random random = new java.util.Random(7);
      public Bear(boolean polar) {}
      public Action getMove(CritterInfo info) { return random.nextBoolean() ? Action.LEFT : Action.RIGHT; }
    }`;
    const check = await checkIn(folderWith({ "Bear.java": source }), "Bear/fairness");
    expect(check).toMatchObject({
      status: "passed",
      notes: [expect.stringContaining("fixed seed")],
    });
  });
});
