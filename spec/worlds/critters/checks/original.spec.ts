import { chargedUnder, passed } from "../../../../src/grading/verdict";
import { MOVE } from "../../../../src/species/api/methods";
import { describeStrategy } from "../../../../src/worlds/critters/checks/feedback/strategy";
import { observeOriginality } from "../../../../src/worlds/critters/checks/original";
import {
  headingOf,
  HOP,
  INFECT,
  LEFT,
  neighborAt,
  OTHER,
  RIGHT,
  SAME,
  WALL,
} from "../../../../src/worlds/critters/engine/view";
import type { Described } from "../../../../src/worlds/critters/model/description";
import { bear, bearWith, hunt, HUSKY, lion, LION, lionWith } from "./animals";
import { contextFor, type Given, NEAR_MISS, placeOf, planFor, verdictFrom } from "./contexts";
import { fail, type FakeClass } from "./fake-critter";

const LAP =
  "WALL EMPTY SAME/WALL OTHER WALL/EMPTY/SAME EMPTY/WALL SAME EMPTY/EMPTY/EMPTY/WALL WALL OTHER ";
const MOVES = ["new WALL #2 new EMPTY", `new ${LAP.repeat(100)}`];

const verdictOn = (kind: FakeClass, given?: Given) =>
  verdictFrom(
    "original",
    HUSKY,
    observeOriginality(contextFor(HUSKY, kind, { moves: MOVES, ...given }, "moves")),
  );
const moving =
  (move: (view: number) => number): FakeClass =>
  () => ({ move });

/** A Lion that gives another answer on one move in so many. */
const strayLion = (every: number, stray: (move: number) => number = (move) => move ^ 3) =>
  lionWith((right) => {
    let moves = 0;
    return {
      move: (view) =>
        ++moves % every === 0 ? stray(right.move(view) as number) : right.move(view),
    };
  });

describe("the originality check", () => {
  it("passes a strategy of the student's own", async () => {
    expect(await verdictOn(moving((view) => (hunt(view) === undefined ? HOP : LEFT)))).toEqual(
      passed(),
    );
  });

  it("fails one answer to everything, and names a near miss that explains it", async () => {
    expect(await verdictOn(moving(() => HOP))).toEqual({
      status: "failed",
      message: "Your Husky always answers HOP.\nGive it a strategy that depends on what it sees.",
      diagnosis: "trivial",
      at: placeOf(MOVE),
    });
    expect(await verdictOn(() => ({}), { missing: { [MOVE]: NEAR_MISS } })).toMatchObject({
      message: "Your Husky always answers LEFT.\nIt is misspelled.",
      diagnosis: "near-miss",
    });
  });

  it.each([
    ["a Lion", lion],
    ["a Bear", bear],
    ["a FlyTrap", moving((view) => (neighborAt(view, 0) === OTHER ? INFECT : LEFT))],
    ["a FlyTrap in a mirror", moving((view) => (neighborAt(view, 0) === OTHER ? INFECT : RIGHT))],
  ])("fails a copy of %s", async (animal, kind) => {
    expect(await verdictOn(kind)).toEqual({
      status: "failed",
      message: `Your Husky makes the same choices as ${animal}.\nGive it a strategy of its own.`,
      diagnosis: "copy",
      at: placeOf(MOVE),
    });
  });

  it.each([
    ["sides and turns", 3],
    ["turns", 1],
  ])("fails a copy with its %s swapped", async (_, side) => {
    const crab: Described = {
      name: "Crab",
      moves: [
        { when: [{ right: ["WALL"] }], kind: "cycle", actions: ["LEFT"] },
        { when: [], kind: "cycle", actions: ["HOP"] },
      ],
    };
    const plan = { settings: { ...planFor(HUSKY).settings, species: [crab] } };
    const kind = moving((view) => (neighborAt(view, side) === WALL ? RIGHT : HOP));
    expect((await verdictOn(kind, { plan })).message).toContain("as a Crab in a mirror.");
  });

  it("passes one that agrees on nine moves in ten, and says so", async () => {
    expect(await verdictOn(strayLion(11))).toEqual({
      status: "passed",
      notes: [expect.stringMatching(/^It behaves much like a \w+: at least 9 moves in 10 agree/)],
      diagnosis: "near-copy",
    });
    expect(await verdictOn(strayLion(9, (move) => (move === HOP ? INFECT : HOP)))).toEqual(
      passed(),
    );
  });

  it.each([
    [10, "near-copy"],
    [11, undefined],
  ])("gives %i other moves in 100 the diagnosis %s", async (others, diagnosis) => {
    const kind = moving((view) => (neighborAt(view, 0) === WALL ? HOP : INFECT));
    const moves = [
      `new ${"WALL ".repeat(others)} ${"OTHER ".repeat(100 - others)}`,
      ...Array(9).fill("new"),
    ];
    expect((await verdictOn(kind, { moves })).diagnosis).toBe(diagnosis);
  });

  it("names the nearest of two animals that are alike", async () => {
    const rare = {
      when: [{ front: ["OTHER"], back: ["WALL"] }],
      kind: "cycle",
      actions: ["HOP"],
    } as const;
    const species = [{ name: "Cub", moves: [rare, ...LION.moves] }, LION];
    const plan = { settings: { ...planFor(HUSKY).settings, species } };
    const given = { plan, moves: [...MOVES, "new OTHER/EMPTY/WALL"] };
    expect((await verdictOn(lion, given)).message).toContain("the same choices as a Lion.");
    expect((await verdictOn(strayLion(50), given)).notes[0]).toContain("much like a Lion:");
  });

  it("sees a copy in critters that each toss a coin with the same seed", async () => {
    const kind = bearWith((run) => {
      const own = run.seeded();
      return () => own.below(2);
    });
    const newborns = Array.from({ length: 50 }, (_, critter) => `#${critter + 1} new WALL`).join(
      " ",
    );
    expect((await verdictOn(kind, { moves: [...MOVES, newborns] })).diagnosis).toBe("copy");
  });

  it("asks how a critter chooses where the animal tosses a coin", async () => {
    expect((await verdictOn(bearWith(() => () => true))).diagnosis).toBe("near-copy");
    expect(await verdictOn(bearWith(() => (view) => neighborAt(view, 2) === SAME))).toEqual(
      passed(),
    );
  });

  it("does not take an exception for a difference", async () => {
    expect((await verdictOn(strayLion(5, fail), { charged: [MOVE] })).diagnosis).toBe("copy");
    const trap = moving((view) =>
      [fail, () => LEFT, () => LEFT, () => INFECT][neighborAt(view, 0)](),
    );
    expect(
      (await verdictOn(trap, { charged: [MOVE], moves: ["new EMPTY OTHER WALL"] })).diagnosis,
    ).toBe("copy");
  });

  it("does not charge again a critter that has shown too little", async () => {
    const mostly = (run: { shared: number }) => ({
      move: (view: number) => (run.shared++ % 3 ? fail() : (hunt(view) ?? LEFT)),
    });
    const once: FakeClass = (run) => ({ move: () => (run.shared++ === 9 ? fail() : HOP) });
    expect(await verdictOn(mostly, { charged: [MOVE] })).toEqual(chargedUnder("Husky/moves"));
    expect(await verdictOn(once, { charged: [MOVE] })).toEqual(chargedUnder("Husky/moves"));
  });
});

describe("the description of a free species", () => {
  const described = (kind: FakeClass, given?: Given) =>
    describeStrategy(contextFor(HUSKY, kind, given, "moves"));

  it("says what it reacts to", async () => {
    const kind = moving((view) =>
      neighborAt(view, 2) === WALL || headingOf(view) === 1 ? LEFT : HOP,
    );
    expect(await described(kind)).toEqual([
      "It reacts to: back and direction.",
      "It keeps no state between moves.",
    ]);
  });

  it("says that it keeps state, or uses chance", async () => {
    const counting: FakeClass = () => {
      let moves = 0;
      return { move: () => moves++ % 2 };
    };
    expect(await described(counting)).toEqual([
      "It reacts to: nothing that it sees.",
      "It keeps state between moves.",
    ]);
    expect(await described(bear)).toEqual([
      "It reacts to: front.",
      "It keeps no state between moves.",
      "It uses chance.",
    ]);
  });

  it("does not take the constructor's flag for state", async () => {
    const kind: FakeClass = (_, flag) => ({ move: () => (flag ? HOP : LEFT) });
    const context = contextFor({ ...HUSKY, flag: "wild" }, kind, {}, "moves");
    expect(await describeStrategy(context)).toContain("It keeps no state between moves.");
  });

  it("is empty when its moves had to be stopped", async () => {
    expect(await described(lion, { stopped: [MOVE] })).toEqual([]);
  });
});
