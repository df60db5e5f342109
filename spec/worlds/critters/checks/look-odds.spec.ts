import { type Chance, Stream } from "../../../../src/chance";
import { TEXT } from "../../../../src/species/api/methods";
import { unevenLookOdds } from "../../../../src/worlds/critters/checks/look-odds";
import { giantShowing } from "./animals";
import { type Critter, fail, played, type Run } from "./fake-critter";
import { linesOf } from "./notation";

const VALUES = ["a", "b", "c"];
const newborns = Array.from({ length: 400 }, (_, critter) => `#${critter + 2} new text`).join(" ");
const LINE = `new text ${"WALL text ".repeat(2400)} ${newborns}`;

type Draw = (chance: Chance, last: number | undefined, period: number) => number;
const fair: Draw = (chance) => chance.below(3);
const fresh: Draw = (chance, last) =>
  last === undefined ? chance.below(3) : (last + 1 + chance.below(2)) % 3;
const later =
  (draw: (...given: [Chance, number, number]) => number): Draw =>
  (chance, last, period) =>
    last === undefined ? chance.below(3) : draw(chance, last, period);

function verdictOn(
  draw: Draw,
  {
    every = 2,
    repeats = "either" as "either" | "allowed",
    chanceOf = (run: Run): Chance => run,
    line = LINE,
    scenarios = 2,
    moves = (() => ({})) as (run: Run) => Critter,
  } = {},
) {
  const kind = giantShowing((made, run) => {
    const chance = chanceOf(run);
    const drawn: number[] = [];
    const at = (period: number) => (drawn[period] ??= draw(chance, drawn[period - 1], period));
    return { ...moves(run), text: () => VALUES[at(Math.floor(made.length / every))] };
  });
  const traces = [...Array(scenarios - 1).fill("new text"), line].map((one) => played(kind, one));
  return unevenLookOdds(
    "Its text",
    TEXT,
    { kind: "oneOf", values: VALUES, every, repeats },
    traces,
  );
}

describe("the odds of a random look", () => {
  it("are right when each draw is fair", () => {
    expect(verdictOn(fair)).toBeUndefined();
    expect(verdictOn(fair, { every: Infinity })).toBeUndefined();
  });

  it("may leave out the last value, unless repeats must be allowed", () => {
    expect(verdictOn(fresh)).toBeUndefined();
    expect(verdictOn(fresh, { repeats: "allowed" })?.diagnosis).toBe("biased");
  });

  it("are wrong when every critter starts alike", () => {
    const verdict = verdictOn((chance, last) => (last === undefined ? 1 : chance.below(3)), {
      chanceOf: (run) => (run.below(1), run),
    });
    expect(verdict).toMatchObject({
      status: "failed",
      diagnosis: "first-not-random",
      message:
        'Its text was, at birth, "a" 0 times, "b" 402 times and "c" 0 times.\nIt should be chosen at random, with equal odds.',
    });
    expect(linesOf(verdict?.counterexample)).toEqual([
      'when | "a" | "b" | "c"',
      "at birth | 0 | 402 | 0 ◀",
    ]);
  });

  it.each([
    ["biased", /at birth/, (chance: Chance) => chance.below(2)],
    ["biased", /was, after "a", /, later((chance) => Math.max(0, chance.below(9) - 6))],
    ["not-random", /after "a", "a" 0 times, "b" 400 times/, later((_, last) => (last + 1) % 3)],
    [
      "chosen-once",
      /^Its text never changes. It should be chosen anew every 2 moves.$/,
      later((_, last) => last),
    ],
    [
      "pattern-too-long",
      /^Its text lasts too long/,
      later((chance, last, period) => (period % 2 ? last : chance.below(3))),
    ],
  ])("are diagnosed as %s: %s", (diagnosis, message, draw) => {
    expect(verdictOn(draw)).toMatchObject({ diagnosis, message: expect.stringMatching(message) });
  });

  it("are those of one critter when all share a fixed seed", () => {
    const chanceOf = (run: Run) => run.seeded();
    expect(verdictOn(fair, { chanceOf, scenarios: 60 })).toBeUndefined();
    expect(verdictOn(fair, { chanceOf, every: Infinity })).toBeUndefined();
    expect(
      verdictOn(
        later((_, last) => last),
        { chanceOf },
      )?.diagnosis,
    ).toBe("chosen-once");
  });

  it("are those of one critter when it also uses the grader's chance for something else", () => {
    const both = (run: Run) => (run.below(1), run.seeded());
    expect(verdictOn(fair, { chanceOf: both })).toBeUndefined();
    expect(verdictOn(fair, { chanceOf: both, every: Infinity })).toBeUndefined();
    const moves = (run: Run) => ({ move: () => run.below(4) });
    expect(
      verdictOn(fair, { chanceOf: () => new Stream("own"), every: Infinity, moves }),
    ).toBeUndefined();
  });

  it("are not judged after a move has failed", () => {
    expect(verdictOn(fair, { moves: () => ({ move: fail }) })).toBeUndefined();
  });

  it("are not wrong for what a few draws can do by chance", () => {
    const everyOther = later((_, last, period) => (period % 2 ? last : (last + 1) % 3));
    expect(verdictOn(everyOther, { line: `new text ${"WALL text ".repeat(120)}` })).toBeUndefined();
  });

  it("are wrong when a look for life uses no chance at all", () => {
    expect(verdictOn(() => 0, { every: Infinity })).toMatchObject({
      message: "Its text is not chosen at random.",
      diagnosis: "not-random",
    });
  });
});
