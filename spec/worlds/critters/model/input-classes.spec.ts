import { type EditionName, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { HOP, INFECT, LEFT, OTHER, WALL } from "../../../../src/worlds/critters/engine/view";
import type {
  Condition,
  Described,
  Species,
} from "../../../../src/worlds/critters/model/description";
import { InputClasses } from "../../../../src/worlds/critters/model/input-classes";
import { HUSKY, LION } from "../checks/animals";
import { viewOf } from "../checks/notation";
import { BACK, COUNT, FRONT, HEADING, lionStep, mapOf, setOut } from "../model-check/maps";

const hoppingWhen = (condition: Condition): Described => ({
  name: "Hare",
  moves: [
    { when: [condition, { front: ["OTHER"] }], kind: "cycle", actions: ["HOP"] },
    { when: [], kind: "cycle", actions: ["LEFT"] },
  ],
});
const stance = (heading: number, count = 0) => (heading << 8) | (count << 10);

describe("the terrain", () => {
  it.each([
    ["infect-count", [31]],
    ["threat", [1, 2, 4, 8]],
    ["neighbor-direction", [3, 12, 48, 192]],
  ] as const)("has a question for each method of the %s edition", (edition, extras) => {
    expect(new InputClasses(LION, EDITIONS[edition]).questions).toEqual([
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

describe("the ways of a branch", () => {
  const waysOf = (
    species: Species,
    mask: number,
    view: number,
    at = 0,
    edition: EditionName = "infect-count",
  ) => new InputClasses(species, EDITIONS[edition]).waysOf({ mask, view, outcomes: [] }, at);
  const way = (word: string, rule: number, at = 0) => ({ view: viewOf(word) | at, rule });

  it("are the plainest view for each rule and each thing in front", () => {
    expect(waysOf(LION, 0, 0)).toEqual([
      way("EMPTY", 0),
      way("OTHER", 1),
      way("WALL", 2),
      way("SAME", 2),
    ]);
    expect(waysOf(hoppingWhen({ back: ["SAME"] }), FRONT, WALL)).toEqual([
      way("WALL/EMPTY/SAME", 0),
      way("WALL", 1),
    ]);
  });

  it("have opposite walls only where nothing else will do, and never for a free species", () => {
    const boxed = hoppingWhen({ back: ["WALL", "SAME"], left: ["WALL", "OTHER"], right: ["WALL"] });
    expect(waysOf(boxed, FRONT, WALL)[0]).toEqual(way("WALL/WALL/SAME/OTHER", 0));
    expect(waysOf(LION, FRONT | BACK, WALL)).toEqual([way("WALL/EMPTY/WALL", 2)]);
    expect(waysOf(HUSKY, FRONT | BACK, WALL)).toEqual([]);
    expect(waysOf(HUSKY, FRONT, WALL)).toEqual([way("WALL", 255)]);
  });

  it("have only threats that a world could show", () => {
    expect(waysOf(hoppingWhen({ backThreat: true }), FRONT, WALL, 0, "threat")).toEqual([
      way("WALL/EMPTY/OTHER+4", 0),
      way("WALL", 1),
    ]);
    expect(waysOf(LION, FRONT | (1 << 10), WALL | (1 << 10), 0, "threat")).toEqual([]);
  });

  it("are those of the critter's own heading and infect count", () => {
    const inputClasses = new InputClasses(
      hoppingWhen({ infectCount: { atLeast: 2 } }),
      EDITIONS["infect-count"],
    );
    const ways = (mask: number, view: number, at: number) =>
      inputClasses.waysOf({ mask, view, outcomes: [] }, at);
    expect(ways(FRONT, WALL, stance(1, 1))).toEqual([way("WALL", 1, stance(1, 1))]);
    expect(ways(FRONT, WALL, stance(1, 2))).toEqual([way("WALL", 0, stance(1, 2))]);
    expect(ways(0, WALL, stance(1, 2))).toHaveLength(4);
    expect(ways(FRONT | HEADING, stance(2), stance(1))).toEqual([]);
    expect(ways(FRONT | COUNT, stance(0, 3), stance(0, 2))).toEqual([]);
  });
});

describe("stances", () => {
  const stancesOf = (species: Species, asks: number, edition?: EditionName) =>
    setOut(species, mapOf(lionStep, { asks: () => asks }), edition)[2];

  it("are one where nobody looks at heading or count", () => {
    const stances = stancesOf(LION, FRONT);
    expect([stances.all, stances.after(0, WALL, LEFT), stances.after(0, OTHER, INFECT)]).toEqual([
      [0],
      0,
      0,
    ]);
    expect(stancesOf(LION, FRONT | (1 << 10), "threat")).toMatchObject({
      all: [0],
      asksForCount: false,
    });
  });

  it.each([
    ["critter", LION, FRONT | HEADING],
    ["description", hoppingWhen({ direction: ["EAST"] }), FRONT],
  ])("follow the heading when the %s looks at it", (_, species, asks) => {
    const stances = stancesOf(species, asks);
    expect(stances.all).toEqual([0, 1, 2, 3].map((heading) => stance(heading)));
    expect(stances.after(stance(2), WALL, LEFT)).toBe(stance(1));
  });

  it("follow each count that the critter may ask for, and end there", () => {
    const stances = stancesOf(LION, FRONT | COUNT);
    expect(stances.all).toHaveLength(32);
    const after = (count: number, front: number, action: number) =>
      stances.after(stance(0, count), front, action);
    expect([after(30, OTHER, INFECT), after(31, OTHER, INFECT)]).toEqual([
      stance(0, 31),
      undefined,
    ]);
    expect([after(31, WALL, INFECT), after(31, OTHER, HOP)]).toEqual([
      stance(0, 31),
      stance(0, 31),
    ]);
  });

  it("stay at the highest count that only the description tells apart", () => {
    const stances = stancesOf(hoppingWhen({ infectCount: { atLeast: 2 } }), FRONT);
    expect(stances.all).toEqual([0, 1, 2].map((count) => stance(0, count)));
    expect(stances.after(stance(0, 2), OTHER, INFECT)).toBe(stance(0, 2));
  });
});
