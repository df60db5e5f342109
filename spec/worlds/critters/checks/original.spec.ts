import { chargedUnder, passed } from "../../../../src/grading/verdict";
import { judgeOriginal, portraitOf } from "../../../../src/worlds/critters/checks/original";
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
import { MOVE } from "../../../../src/worlds/critters/protocol/scenario";
import type { Described } from "../../../../src/worlds/critters/model/description";
import { bear, bearWith, hunt, HUSKY, LION, lion, lionWith } from "./animals";
import { type Circumstances, inquiryInto, NEAR_MISS, placeOf, planFor } from "./inquiries";
import { fail, type Kind } from "./stand-in";

const LAP =
  "WALL EMPTY SAME/WALL OTHER WALL/EMPTY/SAME EMPTY/WALL SAME EMPTY/EMPTY/EMPTY/WALL WALL OTHER ";
const MOVES = ["new WALL #2 new EMPTY", `new ${LAP.repeat(100)}`];

const verdictOn = (kind: Kind, circumstances?: Circumstances) =>
  judgeOriginal(inquiryInto(HUSKY, kind, { moves: MOVES, ...circumstances }, "moves"));
const moving =
  (move: (view: number) => number): Kind =>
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
  it("passes a strategy of the student's own", () => {
    expect(verdictOn(moving((view) => (hunt(view) === undefined ? HOP : LEFT)))).toEqual(passed());
  });

  it("fails one answer to everything, and names a near miss that explains it", () => {
    expect(verdictOn(moving(() => HOP))).toEqual({
      status: "failed",
      message: "Your Husky always answers HOP.\nGive it a strategy that depends on what it sees.",
      diagnosis: "trivial",
      at: placeOf(MOVE),
    });
    expect(verdictOn(() => ({}), { missing: { [MOVE]: NEAR_MISS } })).toMatchObject({
      message: "Your Husky always answers LEFT.\nIt is misspelled.",
      diagnosis: "near-miss",
    });
  });

  it.each([
    ["a Lion", lion],
    ["a Bear", bear],
    ["a FlyTrap", moving((view) => (neighborAt(view, 0) === OTHER ? INFECT : LEFT))],
    ["a FlyTrap in a mirror", moving((view) => (neighborAt(view, 0) === OTHER ? INFECT : RIGHT))],
  ])("fails a copy of %s", (animal, kind) => {
    expect(verdictOn(kind)).toEqual({
      status: "failed",
      message: `Your Husky makes the same choices as ${animal}.\nGive it a strategy of its own.`,
      diagnosis: "copy",
      at: placeOf(MOVE),
    });
  });

  it.each([
    ["sides and turns", 3],
    ["turns", 1],
  ])("fails a copy with its %s swapped", (_, side) => {
    const crab: Described = {
      name: "Crab",
      moves: [
        { when: [{ right: ["WALL"] }], kind: "cycle", actions: ["LEFT"] },
        { when: [], kind: "cycle", actions: ["HOP"] },
      ],
    };
    const plan = { settings: { ...planFor(HUSKY).settings, species: [crab] } };
    const kind = moving((view) => (neighborAt(view, side) === WALL ? RIGHT : HOP));
    expect(verdictOn(kind, { plan }).message).toContain("as a Crab in a mirror.");
  });

  it("leaves to a person one that agrees on nine moves in ten", () => {
    expect(verdictOn(strayLion(11))).toMatchObject({
      status: "review",
      message: expect.stringMatching(
        /^Your Husky behaves much like a \w+: at least 9 moves in 10 agree/,
      ),
      diagnosis: "near-copy",
      at: placeOf(MOVE),
    });
    expect(verdictOn(strayLion(9, (move) => (move === HOP ? INFECT : HOP)))).toEqual(passed());
  });

  it.each([
    [10, "review"],
    [11, "passed"],
  ])("gives %i other moves in 100 the verdict %s", (others, status) => {
    const kind = moving((view) => (neighborAt(view, 0) === WALL ? HOP : INFECT));
    const moves = [
      `new ${"WALL ".repeat(others)} ${"OTHER ".repeat(100 - others)}`,
      ...Array(9).fill("new"),
    ];
    expect(verdictOn(kind, { moves }).status).toBe(status);
  });

  it("names the nearest of two animals that are alike", () => {
    const rare = {
      when: [{ front: ["OTHER"], back: ["WALL"] }],
      kind: "cycle",
      actions: ["HOP"],
    } as const;
    const species = [{ name: "Cub", moves: [rare, ...LION.moves] }, LION];
    const plan = { settings: { ...planFor(HUSKY).settings, species } };
    const circumstances = { plan, moves: [...MOVES, "new OTHER/EMPTY/WALL"] };
    expect(verdictOn(lion, circumstances).message).toContain("the same choices as a Lion.");
    expect(verdictOn(strayLion(50), circumstances).message).toContain("much like a Lion:");
  });

  it("sees a copy in critters that each toss a coin with the same seed", () => {
    const kind = bearWith((run) => {
      const own = run.seeded();
      return () => own.below(2);
    });
    const newborns = Array.from({ length: 50 }, (_, critter) => `#${critter + 1} new WALL`).join(
      " ",
    );
    expect(verdictOn(kind, { moves: [...MOVES, newborns] }).diagnosis).toBe("copy");
  });

  it("asks how a critter chooses where the animal tosses a coin", () => {
    expect(verdictOn(bearWith(() => () => true)).diagnosis).toBe("near-copy");
    expect(verdictOn(bearWith(() => (view) => neighborAt(view, 2) === SAME))).toEqual(passed());
  });

  it("does not take an exception for a difference", () => {
    expect(verdictOn(strayLion(5, fail), { charged: [MOVE] }).diagnosis).toBe("copy");
    const trap = moving((view) =>
      [fail, () => LEFT, () => LEFT, () => INFECT][neighborAt(view, 0)](),
    );
    expect(verdictOn(trap, { charged: [MOVE], moves: ["new EMPTY OTHER WALL"] }).diagnosis).toBe(
      "copy",
    );
  });

  it("does not charge again a critter that has shown too little", () => {
    const mostly = (run: { shared: number }) => ({
      move: (view: number) => (run.shared++ % 3 ? fail() : (hunt(view) ?? LEFT)),
    });
    const once: Kind = (run) => ({ move: () => (run.shared++ === 9 ? fail() : HOP) });
    expect(verdictOn(mostly, { charged: [MOVE] })).toEqual(chargedUnder("Husky/moves"));
    expect(verdictOn(once, { charged: [MOVE] })).toEqual(chargedUnder("Husky/moves"));
  });
});

describe("the portrait of a free species", () => {
  const portrait = (kind: Kind, circumstances?: Circumstances) =>
    portraitOf(inquiryInto(HUSKY, kind, circumstances, "moves"));

  it("says what it reacts to", async () => {
    const kind = moving((view) =>
      neighborAt(view, 2) === WALL || headingOf(view) === 1 ? LEFT : HOP,
    );
    expect(await portrait(kind)).toEqual([
      "It reacts to: back and direction.",
      "It keeps no state between moves.",
    ]);
  });

  it("says that it keeps state, or uses chance", async () => {
    const counting: Kind = () => {
      let moves = 0;
      return { move: () => moves++ % 2 };
    };
    expect(await portrait(counting)).toEqual([
      "It reacts to: nothing that it sees.",
      "It keeps state between moves.",
    ]);
    expect(await portrait(bear)).toEqual([
      "It reacts to: front.",
      "It keeps no state between moves.",
      "It uses chance.",
    ]);
  });

  it("does not take the constructor's flag for state", async () => {
    const kind: Kind = (_, flag) => ({ move: () => (flag ? HOP : LEFT) });
    const inquiry = inquiryInto({ ...HUSKY, flag: "wild" }, kind, {}, "moves");
    expect(await portraitOf(inquiry)).toContain("It keeps no state between moves.");
  });

  it("is empty when its moves had to be stopped", async () => {
    expect(await portrait(lion, { stopped: [MOVE] })).toEqual([]);
  });
});
