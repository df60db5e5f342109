import { type EditionName, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { HOP, INFECT, LEFT, OTHER, WALL } from "../../../../src/worlds/critters/engine/view";
import type {
  Condition,
  Described,
  Species,
} from "../../../../src/worlds/critters/model/description";
import { InputClasses } from "../../../../src/worlds/critters/model-check/input-classes";
import { HUSKY, LION } from "../checks/animals";
import { viewOf } from "../checks/notation";
import { BACK, COUNT, FRONT, HEADING, lionStep, graphOf, ruleOdds } from "./graphs";

const hoppingWhen = (condition: Condition): Described => ({
  name: "Hare",
  moves: [
    { when: [condition, { front: ["OTHER"] }], kind: "cycle", actions: ["HOP"] },
    { when: [], kind: "cycle", actions: ["LEFT"] },
  ],
});
const ownState = (heading: number, count = 0) => (heading << 8) | (count << 10);

describe("input classes", () => {
  it.each([
    ["infect-count", [31]],
    ["threat", [1, 2, 4, 8]],
    ["neighbor-direction", [3, 12, 48, 192]],
  ] as const)("has a mask for each method of the %s edition", (edition, extras) => {
    expect(new InputClasses(LION, EDITIONS[edition]).infoMasks).toEqual([
      3,
      12,
      48,
      192,
      HEADING,
      ...extras.map((bits) => bits << 10),
    ]);
  });

  it("explores infect counts past the highest that the description names", () => {
    const topOf = (atLeast: number) =>
      new InputClasses(hoppingWhen({ infectCount: { atLeast } }), EDITIONS["infect-count"])
        .topCount;
    expect([3, 30, 31, 100].map(topOf)).toEqual([31, 31, 63, 127]);
    expect(new InputClasses(LION, EDITIONS.threat).topCount).toBe(0);
  });
});

describe("the classes of a branch", () => {
  const classesOf = (
    species: Species,
    mask: number,
    view: number,
    at = 0,
    edition: EditionName = "infect-count",
  ) =>
    new InputClasses(species, EDITIONS[edition]).classesOf(
      { mask, input: view, transitions: [] },
      at,
    );
  const classOf = (word: string, rule: number, at = 0) => ({ input: viewOf(word) | at, rule });

  it("are the plainest view for each rule and each thing in front", () => {
    expect(classesOf(LION, 0, 0)).toEqual([
      classOf("EMPTY", 0),
      classOf("OTHER", 1),
      classOf("WALL", 2),
      classOf("SAME", 2),
    ]);
    expect(classesOf(hoppingWhen({ back: ["SAME"] }), FRONT, WALL)).toEqual([
      classOf("WALL/EMPTY/SAME", 0),
      classOf("WALL", 1),
    ]);
  });

  it("have opposite walls only where nothing else will do, and never for a free species", () => {
    const boxed = hoppingWhen({ back: ["WALL", "SAME"], left: ["WALL", "OTHER"], right: ["WALL"] });
    expect(classesOf(boxed, FRONT, WALL)[0]).toEqual(classOf("WALL/WALL/SAME/OTHER", 0));
    expect(classesOf(LION, FRONT | BACK, WALL)).toEqual([classOf("WALL/EMPTY/WALL", 2)]);
    expect(classesOf(HUSKY, FRONT | BACK, WALL)).toEqual([]);
    expect(classesOf(HUSKY, FRONT, WALL)).toEqual([classOf("WALL", 255)]);
  });

  it("have only threats that a world could show", () => {
    expect(classesOf(hoppingWhen({ backThreat: true }), FRONT, WALL, 0, "threat")).toEqual([
      classOf("WALL/EMPTY/OTHER+4", 0),
      classOf("WALL", 1),
    ]);
    expect(classesOf(LION, FRONT | (1 << 10), WALL | (1 << 10), 0, "threat")).toEqual([]);
  });

  it("are those of the critter's own heading and infect count", () => {
    const inputClasses = new InputClasses(
      hoppingWhen({ infectCount: { atLeast: 2 } }),
      EDITIONS["infect-count"],
    );
    const classes = (mask: number, view: number, at: number) =>
      inputClasses.classesOf({ mask, input: view, transitions: [] }, at);
    expect(classes(FRONT, WALL, ownState(1, 1))).toEqual([classOf("WALL", 1, ownState(1, 1))]);
    expect(classes(FRONT, WALL, ownState(1, 2))).toEqual([classOf("WALL", 0, ownState(1, 2))]);
    expect(classes(0, WALL, ownState(1, 2))).toHaveLength(4);
    expect(classes(FRONT | HEADING, ownState(2), ownState(1))).toEqual([]);
    expect(classes(FRONT | COUNT, ownState(0, 3), ownState(0, 2))).toEqual([]);
  });
});

describe("the own states that are searched", () => {
  const oddsOf = (species: Species, asks: number, edition?: EditionName) =>
    ruleOdds(species, graphOf(lionStep, { asks: () => asks }), edition);

  it("are one where nobody looks at heading or count", () => {
    const odds = oddsOf(LION, FRONT);
    expect([
      odds.starts,
      odds.after(0, { input: 0 | WALL, rule: 0 }, LEFT),
      odds.after(0, { input: 0 | OTHER, rule: 0 }, INFECT),
    ]).toEqual([[0], 0, 0]);
    expect(oddsOf(LION, FRONT | (1 << 10), "threat")).toMatchObject({
      starts: [0],
      readsCount: false,
    });
  });

  it.each([
    ["critter", LION, FRONT | HEADING],
    ["description", hoppingWhen({ direction: ["EAST"] }), FRONT],
  ])("follow the heading when the %s looks at it", (_, species, asks) => {
    const odds = oddsOf(species, asks);
    expect(odds.starts).toEqual([0, 1, 2, 3].map((heading) => ownState(heading)));
    expect(odds.after(ownState(2), { input: ownState(2) | WALL, rule: 0 }, LEFT)).toBe(ownState(1));
  });

  it("follow each count that the critter may ask for, and end there", () => {
    const odds = oddsOf(LION, FRONT | COUNT);
    expect(odds.starts).toHaveLength(32);
    const after = (count: number, front: number, action: number) =>
      odds.after(ownState(0, count), { input: ownState(0, count) | front, rule: 0 }, action);
    expect([after(30, OTHER, INFECT), after(31, OTHER, INFECT)]).toEqual([
      ownState(0, 31),
      undefined,
    ]);
    expect([after(31, WALL, INFECT), after(31, OTHER, HOP)]).toEqual([
      ownState(0, 31),
      ownState(0, 31),
    ]);
  });

  it("stay at the highest count that only the description tells apart", () => {
    const odds = oddsOf(hoppingWhen({ infectCount: { atLeast: 2 } }), FRONT);
    expect(odds.starts).toEqual([0, 1, 2].map((count) => ownState(0, count)));
    expect(odds.after(ownState(0, 2), { input: ownState(0, 2) | OTHER, rule: 0 }, INFECT)).toBe(
      ownState(0, 2),
    );
  });
});
