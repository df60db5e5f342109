import { init } from "../../../src/library/init";
import { folderWith } from "../../support/command";
import { sampleOf } from "../../support/sample";
import { graded } from "./graded-work";
import { giant, type Language, lion, type Parts } from "./made-critters";

describe("work that adds nothing", () => {
  it("earns nothing as four empty classes", async () => {
    expect((await graded("marks/empty-classes-score/work")).result.score).toBe(0);
  });

  const sets = ["critters-2009", "critters-giant", "critters-animal-kingdom"];
  it.each([
    ...sets.map((assignment) => ["java", assignment] as const),
    ...sampleOf(sets, 3).map((assignment) => ["typescript", assignment] as const),
  ])("earns nothing as the %s starter of %s", async (language, assignment) => {
    const folder = folderWith();
    await init(folder, { assignment, language });
    expect((await graded(folder, assignment)).result.score).toBe(0);
  });
});

describe("one fault", () => {
  it.each([
    ["no-flag-blocks-bear/Bear.java", ["constructor", "color"]],
    ["one-fault-charged-twice/in-getter/Bear.java", ["steady"]],
    ["one-fault-charged-twice/in-getter/Giant.java", ["steady"]],
    ["one-fault-charged-twice/moved/Bear.java", []],
    ["one-fault-charged-twice/moved/Giant.java", []],
    ["steady-hidden-by-other-fault/no-typo/Giant.java", ["steady"]],
    ["steady-hidden-by-other-fault/typo/Giant.java", ["text", "steady"]],
    ["rare-faults-pass/fgj-short/Giant.java", ["text"]],
    ["biased-colour-passes/fgj-lion-mod10/Lion.java", ["color"]],
    ["biased-colour-passes/fgj-lion-25-35-40/Lion.java", ["color"]],
  ])("in %s costs %j", async (file, aspects) => {
    expect((await graded(`marks/${file}`)).failed).toEqual(aspects);
  });

  it.each(["rare-faults-pass/fj-color-after-hop", "transparent-colour-proved/fj-alpha"])(
    "in %s costs the color",
    async (folder) => {
      expect((await graded(`marks/${folder}/Lion.java`, "critters-2009")).failed).toEqual([
        "color",
      ]);
    },
  );

  it("costs a script the color when it shows only in a rare state", async () => {
    const source = `import { Action, Color, Critter, Direction, Neighbor } from "critter-grader";
      export class Lion extends Critter {
        turns = 0;
        boxed = false;
        getMove(info) {
          if (info.getFront() === Neighbor.EMPTY) return Action.HOP;
          if (info.getFront() === Neighbor.OTHER) return Action.INFECT;
          this.boxed = this.turns === 3 && info.getDirection() === Direction.WEST &&
            info.getBack() === Neighbor.OTHER && info.getLeft() === Neighbor.OTHER && info.getRight() === Neighbor.OTHER;
          this.turns = (this.turns + 1) % 4;
          return this.turns === 1 || this.turns === 2 ? Action.LEFT : Action.RIGHT;
        }
        getColor() { return this.boxed ? Color.PINK : Color.RED; }
        toString() { return "L"; }
      }`;
    expect((await graded({ "Lion.ts": source }, "critters-2009")).failed).toEqual(["color"]);
  });

  it("leaves a script's Bear its moves and text when it lacks its boolean", async () => {
    const source = `import { Action, Color, Critter, Neighbor } from "critter-grader";
      export class Bear extends Critter {
        age = 0;
        getMove(info) {
          this.age++;
          if (info.getFront() === Neighbor.OTHER) return Action.INFECT;
          return info.getFront() === Neighbor.EMPTY ? Action.HOP : Action.LEFT;
        }
        getColor() { return Color.BLACK; }
        toString() { return this.age % 2 === 0 ? "/" : "\\\\"; }
      }`;
    expect((await graded({ "Bear.ts": source })).failed).toEqual(["constructor", "color"]);
  });

  it("costs less for a capital letter than for no text, or for a critter that cannot turn", async () => {
    const lost = async (file: string, aspect: string) => {
      const { score, maxScore } = (await graded(`marks/looks-all-or-nothing/${file}`)).checks[
        aspect
      ];
      return maxScore - score;
    };
    const capital = await lost("capital/Giant.java", "text");
    expect(capital).toBeGreaterThan(0);
    expect(capital).toBeLessThan(await lost("empty/Giant.java", "text"));
    expect(capital).toBeLessThan(await lost("never-turns/Bear.java", "moves"));
  });
});

type Fault = readonly [name: string, parts: Parts, aspect: string];

const SPECIES: readonly (readonly [string, typeof giant, Parts["getter"][], Fault[]])[] = [
  [
    "Giant",
    giant,
    ["counts", "resets"],
    [
      ["a misspelt word", { values: ["fee", "fie", "fou", "fum"] }, "text"],
      ["capitals", { values: ["Fee", "Fie", "Foe", "Fum"] }, "text"],
      ["swapped words", { values: ["fee", "foe", "fie", "fum"] }, "text"],
      ["a skipped word", { values: ["fee", "fie", "fum"] }, "text"],
      ["a wrong period", { every: 5 }, "text"],
      ["a wrong color", { fixed: "BLUE" }, "color"],
      ["a wrong turn", { turn: "LEFT" }, "moves"],
    ],
  ],
  [
    "Lion",
    lion,
    ["counts", "resets", "draws"],
    [
      ["a wrong color", { values: ["RED", "YELLOW", "BLUE"] }, "color"],
      ["a missing color", { draw: "two" }, "color"],
      ["odds of 40:30:30", { draw: "whole-40-30-30" }, "color"],
      ["a wrong period", { every: 4 }, "color"],
      ["a wrong text", { fixed: "l" }, "text"],
      ["a wrong turn", { turn: "LEFT" }, "moves"],
    ],
  ],
];

describe.each(SPECIES)("a %s", (_, write, getters, faults) => {
  const LANGUAGES: Language[] = ["java", "ts"];

  it.each(LANGUAGES)("passes in %s with no fault", async (language) => {
    expect((await graded(write(language))).failed).toEqual([]);
  });

  describe.each(getters)("whose getter %s", (getter) => {
    it.each(LANGUAGES)("loses only steady in %s", async (language) => {
      const { failed, checks } = await graded(write(language, { getter }));
      expect([failed, checks.steady.diagnosis]).toEqual([["steady"], "getter-changes-state"]);
    });

    // Scripts are slower, so each fault is tried in a script beside only one of the getters.
    const cases = faults.map(
      ([name, parts, aspect], index) =>
        [name, getters[index % getters.length] === getter ? "ts" : "java", parts, aspect] as const,
    );
    it.each(sampleOf(cases, 3))(
      "pays for that and for %s, in %s",
      async (_name, language, parts, aspect) => {
        expect((await graded(write(language, { ...parts, getter }))).failed).toEqual([
          aspect,
          "steady",
        ]);
      },
    );
  });

  it("pays once for each of a wrong color, text and turn", async () => {
    const [[, parts]] = faults;
    const { failed } = await graded(write("java", { ...parts, fixed: "PINK", turn: "LEFT" }));
    expect(failed).toEqual(["color", "text", "moves"]);
  });
});

describe.each(["java", "ts"] as const)("a color that is drawn 40:30:30 in %s", (language) => {
  it.each(["whole-40-30-30", "fraction-40-30-30"] as const)(
    "fails as %s, with its odds",
    async (draw) => {
      const { failed, checks } = await graded(lion(language, { draw }));
      expect(failed).toEqual(["color"]);
      expect(checks.color).toMatchObject({
        diagnosis: "biased",
        message: expect.stringContaining("Color.RED 4 times in 10"),
        evidence: { strength: "calculated" },
      });
      expect(checks.color.score).toBeGreaterThan(0);
    },
  );
});
