import { BIRTH, COLOR, TEXT } from "../../../../src/species/api/methods";
import { shortened, tableOf } from "../../../../src/species/checks/feedback/table";
import { freeOracle } from "../../../../src/species/checks/oracle";
import { ruleOracle } from "../../../../src/worlds/critters/checks/oracles/move-oracle";
import { type EditionName, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { METHODS } from "../../../../src/worlds/critters/family/family";
import { neighborInWords } from "../../../../src/worlds/critters/family/wording";
import { targetOf } from "../../../../src/worlds/critters/generation/move-builder";
import { compileRules } from "../../../../src/worlds/critters/model/rule-table";
import { BEAR, LION, lion } from "../../../worlds/critters/checks/animals";
import { played } from "../../../worlds/critters/checks/fake-critter";
import { linesOf, viewOf } from "../../../worlds/critters/checks/notation";

/** The table of a Lion's answers, as if the last but `after` were wrong. */
function table(
  line: string,
  {
    method = -1,
    after = 0,
    species = LION,
    edition = "infect-count" as EditionName,
    ...found
  } = {},
) {
  const trace = played(lion, line, edition);
  const step = trace.answers.length - 1 - after;
  const oracle = method < 0 ? ruleOracle(compileRules(LION.moves)) : freeOracle(method, METHODS);
  const shown = { trace, step, needsStart: false, inOrder: false, ...found };
  return linesOf(tableOf(shown, oracle, targetOf(species, EDITIONS[edition], "")));
}

describe("the table of a counterexample", () => {
  it("numbers one critter's moves, up to the wrong one", () => {
    expect(table("new WALL EMPTY SAME", { after: 1 })).toEqual([
      "move | in front | your Lion | should be",
      "1 | WALL | LEFT | LEFT",
      "2 | EMPTY | HOP | HOP ◀",
    ]);
  });

  it("has a column for the front, and for each other side that is ever taken", () => {
    expect(table("new EMPTY/SAME EMPTY/EMPTY/EMPTY/WALL")).toEqual([
      "move | in front | on the right | on the left | your Lion | should be",
      "1 | EMPTY | SAME | EMPTY | HOP | HOP",
      "2 | EMPTY | EMPTY | WALL | HOP | HOP ◀",
    ]);
    expect(table("new WALL/EMPTY/OTHER")[0]).toContain("in front | behind | your");
  });

  it("shows the direction and the infect count where they matter", () => {
    expect(table("new(false,EAST,1) OTHER WALL WALL", { needsStart: true })).toEqual([
      "move | in front | facing | infect count | your Lion | should be",
      "1 | OTHER | EAST | 1 | INFECT | INFECT",
      "2 | WALL | EAST | 2 | LEFT | LEFT",
      "3 | WALL | NORTH | 2 | LEFT | LEFT ◀",
    ]);
    expect(table("new(false,NORTH,1) WALL")[0]).toContain("infect count");
    expect(table("new(false,WEST,0) OTHER WALL")[0]).not.toMatch(/facing|count/);
    expect(table("new(false,EAST,1) WALL", { edition: "threat" })[0]).not.toContain("count");
  });

  it("shows nothing of the surroundings when there is no move", () => {
    expect(table("new(true,EAST,4)", { method: BIRTH, species: BEAR, needsStart: true })).toEqual([
      "call | your Bear | should be",
      "new Bear(true) |  | a new critter ◀",
    ]);
  });

  it("names the critters, and counts each one's moves, when there are several", () => {
    expect(table("new WALL #2 new WALL #1 WALL")).toEqual([
      "critter | move | in front | your Lion | should be",
      "#1 | new Lion() |  |  | ",
      "#1 | 1 | WALL | LEFT | LEFT",
      "#2 | new Lion() |  |  | ",
      "#2 | 1 | WALL | LEFT | LEFT",
      "#1 | 2 | WALL | LEFT | LEFT ◀",
    ]);
  });

  it("lists every call when looks are asked for", () => {
    expect(table("new color text WALL")).toEqual([
      "call | in front | your Lion | should be",
      "new Lion() |  |  | ",
      "getColor() |  | Color.RED | ",
      'toString() |  | "L" | ',
      "getMove() | WALL | LEFT | LEFT ◀",
    ]);
  });

  it("puts a look beside the birth or move before it, in the simulator's order", () => {
    expect(
      table("new color text WALL color text EMPTY color", { method: COLOR, inOrder: true }),
    ).toEqual([
      "after | in front | your Lion | should be",
      "new Lion() |  | Color.RED | any Color",
      "move 1 | WALL | Color.RED | any Color",
      "move 2 | EMPTY | Color.RED | any Color ◀",
    ]);
    expect(table("new color text #2 new color text", { method: TEXT, inOrder: true })).toEqual([
      "critter | after | your Lion | should be",
      '#1 | new Lion() | "L" | any text',
      '#2 | new Lion() | "L" | any text ◀',
    ]);
  });
});

describe("a long table", () => {
  const rows = (length: number) =>
    Array.from({ length }, (_, row) => ({ cells: { move: `${row + 1}`, did: "HOP" } }));

  it("keeps its first six rows and its last twelve", () => {
    const lines = linesOf(shortened(rows(22)));
    expect(lines.slice(6, 9)).toEqual(["6 | HOP", "… 4 more | ", "11 | HOP"]);
    expect(lines).toHaveLength(20);
    expect(shortened(rows(22))[6]).toEqual({ cells: { move: "… 4 more", did: "" } });
  });

  it("stays whole when little would be saved", () => {
    expect(shortened(rows(21))).toEqual(rows(21));
  });
});

describe("a neighbor in words", () => {
  it.each([
    ["OTHER+1", "threat", "OTHER, a threat"],
    ["OTHER+2", "threat", "OTHER"],
    ["OTHER+1", "infect-count", "OTHER"],
    ["SAME+1", "neighbor-direction", "SAME, facing EAST"],
    ["OTHER+3", "neighbor-direction", "OTHER, facing WEST"],
    ["OTHER", "neighbor-direction", "OTHER"],
    ["EMPTY+1", "neighbor-direction", "EMPTY"],
  ] as const)("is, for %s in the %s edition, %s", (view, edition, words) => {
    expect(neighborInWords(viewOf(view), 0, EDITIONS[edition])).toBe(words);
  });
});
