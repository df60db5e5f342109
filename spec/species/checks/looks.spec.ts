import { passed } from "../../../src/grading/verdict";
import { COLOR, MOVE, TEXT } from "../../../src/species/api/methods";
import { observeLook } from "../../../src/species/checks/looks";
import { NOTHING_WRONG } from "../../../src/species/checks/observation";
import { HOP, INFECT } from "../../../src/worlds/critters/engine/view";
import { METHODS } from "../../../src/worlds/critters/family/family";
import type { Look, Species } from "../../../src/worlds/critters/model/description";
import { lookMutants } from "../../../src/worlds/critters/model/look-mutants";
import {
  BEAR,
  bear,
  BLUE,
  giantShowing,
  giantWith,
  GREEN,
  HUSKY,
  LION,
  lion,
  RED,
  WHITE,
} from "../../worlds/critters/checks/animals";
import {
  contextFor,
  type Given,
  NEAR_MISS,
  NOT_OVERRIDDEN,
  placeOf,
  verdictFrom,
} from "../../worlds/critters/checks/contexts";
import type { FakeClass } from "../../worlds/critters/checks/fake-critter";
import { linesOf } from "../../worlds/critters/checks/notation";

const WORDS = ["fee", "fie", "foe"];
const COLORS = [RED, GREEN, BLUE];
const CYCLING = giantWith({ text: { kind: "cycle", values: WORDS, every: 3 } });
const BLINKING = giantWith({ text: { kind: "cycle", values: WORDS, every: 1 } });
const RANDOM = giantWith({ color: { kind: "oneOf", values: COLORS, every: 2, repeats: "either" } });
const FOR_LIFE = giantWith({
  color: { kind: "oneOf", values: COLORS, every: Infinity, repeats: "either" },
});
const GROWING = giantWith({
  text: { kind: "afterInfecting", first: "tgr", then: "TGR", changes: "either" },
});

const verdictOn = (species: Species, method: number, kind: FakeClass, given?: Given) =>
  verdictFrom(
    METHODS[method].aspect,
    species,
    observeLook(contextFor(species, kind, given), method),
  );
const saying = (text: (made: number[]) => string) =>
  giantShowing((made) => ({ text: () => text(made) }));
const word = (moves: number, every: number) => WORDS[Math.floor(Math.max(0, moves) / every) % 3];

/** Draws a color at birth, and again after so many moves. */
const drawing = (every: number, choices = 3) =>
  giantShowing((made, run) => {
    const drawn: number[] = [];
    return { color: () => (drawn[Math.floor(made.length / every)] ??= COLORS[run.below(choices)]) };
  });

describe("a right look", () => {
  it.each([
    ["constant", LION, TEXT, lion],
    ["set by the flag", BEAR, COLOR, bear],
    ["a cycle", CYCLING, TEXT, saying((made) => word(made.length, 3))],
    ["random", RANDOM, COLOR, drawing(2)],
    [
      "changed by infecting",
      GROWING,
      TEXT,
      saying((made) => (made.includes(INFECT) ? "TGR" : "tgr")),
    ],
    [
      "changed a move after infecting",
      GROWING,
      TEXT,
      saying((made) => (made.slice(0, -1).includes(INFECT) ? "TGR" : "tgr")),
    ],
  ])("passes when it is %s", async (_, species, method, kind) => {
    const context = contextFor(species, kind);
    expect(await observeLook(context, method)).toEqual(NOTHING_WRONG);
  });
});

describe("a look that the student chooses", () => {
  it("fails only when there is none", async () => {
    expect((await verdictOn(HUSKY, TEXT, () => ({ text: () => null }))).diagnosis).toBe(
      "returns-null",
    );
    expect(
      await verdictOn(HUSKY, TEXT, () => ({}), { missing: { [TEXT]: NOT_OVERRIDDEN } }),
    ).toEqual(passed());
  });

  it("gets a note for a near miss", async () => {
    expect(await verdictOn(HUSKY, TEXT, () => ({}), { missing: { [TEXT]: NEAR_MISS } })).toEqual(
      passed(NEAR_MISS.words),
    );
  });
});

describe("a wrong look", () => {
  const polar =
    (color: (flag: boolean) => number): FakeClass =>
    (_, flag) => ({ color: () => color(flag) });

  it.each([
    [
      "flag-swapped",
      "Bear's color has polar the wrong way round",
      BEAR,
      COLOR,
      polar((flag) => (flag ? 0 : WHITE)),
    ],
    ["flag-ignored", "the same whether polar is true or false", BEAR, COLOR, polar(() => WHITE)],
    ["flag-ignored", "Does the constructor save it", BEAR, COLOR, polar(() => 0)],
    ["never-changes", "Giant's text never changes", CYCLING, TEXT, saying(() => "fee")],
    ["never-changes", "Does getMove keep track", GROWING, TEXT, saying(() => "tgr")],
    ["never-changes", "never changes", GROWING, TEXT, saying(() => "TGR")],
    [
      "pattern-starts-late",
      "starts with its second value",
      CYCLING,
      TEXT,
      saying((made) => word(made.length + 3, 3)),
    ],
    [
      "pattern-starts-late",
      "one move too early",
      CYCLING,
      TEXT,
      saying((made) => word(made.length + 1, 3)),
    ],
    [
      "pattern-starts-late",
      "one move too late",
      CYCLING,
      TEXT,
      saying((made) => word(made.length - 1, 3)),
    ],
    [
      "pattern-never-repeats",
      "once and then sticks",
      CYCLING,
      TEXT,
      saying((made) => word(Math.min(made.length, 8), 3)),
    ],
    [
      "pattern-too-long",
      "lasts 4 moves, and should last 3.",
      CYCLING,
      TEXT,
      saying((made) => word(made.length, 4)),
    ],
    [
      "pattern-too-long",
      "lasts 2 moves, and should last 1.",
      BLINKING,
      TEXT,
      saying((made) => word(made.length, 2)),
    ],
    ["pattern-too-short", "lasts 1 move, and should last 2.", RANDOM, COLOR, drawing(1)],
    [
      "moves-not-counted",
      "does not count a move that infects",
      CYCLING,
      TEXT,
      saying((made) => word(made.filter((move) => move !== INFECT).length, 3)),
    ],
    ["changes-too-soon", "should last for life.", FOR_LIFE, COLOR, drawing(5)],
    [
      "changes-at-wrong-time",
      "should change when it first infects",
      GROWING,
      TEXT,
      saying((made) => (made.length > 2 ? "TGR" : "tgr")),
    ],
    ["spelling", "Capitals and spaces count.", LION, TEXT, saying(() => " l ")],
    [
      "spelling",
      "Capitals and spaces count.",
      CYCLING,
      TEXT,
      saying((made) => word(made.length, 3).toUpperCase()),
    ],
    ["wrong-value", 'has "Lion" in place of "L"', LION, TEXT, saying(() => "Lion")],
    ["wrong-value", "has Color.BLUE in place of Color.RED", LION, COLOR, polar(() => BLUE)],
    ["biased", "Your Giant's color was, at birth, Color.RED", RANDOM, COLOR, drawing(2, 2)],
  ])("is diagnosed as %s: %s", async (diagnosis, words, species, method, kind) => {
    expect(await verdictOn(species, method, kind)).toMatchObject({
      status: "failed",
      diagnosis,
      message: expect.stringContaining(words),
      at: placeOf(method),
    });
  });

  it.each([
    ["misspelt and never changes", CYCLING, TEXT, saying(() => "Fee")],
    ["a color that is none of the choices", RANDOM, COLOR, polar(() => WHITE)],
    ["a text that is neither of the two", GROWING, TEXT, saying(() => "cat")],
    ["a cycle in another order", CYCLING, TEXT, saying((made) => word(made.length * 7, 3))],
  ])("has no diagnosis when it is %s", async (_, species, method, kind) => {
    const verdict = await verdictOn(species, method, kind);
    expect([verdict.status, verdict.diagnosis]).toEqual(["failed", undefined]);
  });

  it("is shown move by move when it should change, and by its calls when it should not", async () => {
    expect(
      linesOf(
        (
          await verdictOn(
            BLINKING,
            TEXT,
            saying(() => "fee"),
          )
        ).counterexample,
      ),
    ).toEqual([
      "after | in front | your Giant | should be",
      'new Giant() |  | "fee" | "fee"',
      expect.stringMatching(/^move 1 \| \w+ \| "fee" \| "fie" ◀$/),
    ]);
    expect(
      linesOf(
        (
          await verdictOn(
            LION,
            TEXT,
            saying(() => "X"),
          )
        ).counterexample,
      ),
    ).toEqual(["call | your Lion | should be", "new Lion() |  | ", 'toString() | "X" | "L" ◀']);
  });

  it("is put down to a missing method when it is Critter's own, or there is a near miss", async () => {
    const diagnosisOf = async (
      method: number,
      kind: FakeClass,
      missing: typeof NEAR_MISS | typeof NOT_OVERRIDDEN,
    ) => (await verdictOn(LION, method, kind, { missing: { [method]: missing } })).diagnosis;
    expect(await diagnosisOf(COLOR, () => ({}), NOT_OVERRIDDEN)).toBe("not-overridden");
    expect(await diagnosisOf(TEXT, () => ({}), NOT_OVERRIDDEN)).toBe("not-overridden");
    expect(
      await diagnosisOf(
        TEXT,
        saying(() => "X"),
        NOT_OVERRIDDEN,
      ),
    ).toBe("wrong-value");
    expect(
      await diagnosisOf(
        TEXT,
        saying(() => "X"),
        NEAR_MISS,
      ),
    ).toBe("near-miss");
  });

  it("fails when it should never change, and does with a move", async () => {
    const kind = saying((made) => (made.length === 0 ? "L" : "X"));
    expect((await verdictOn(LION, TEXT, kind)).message).toContain('"X" after 1 move;');
  });

  it("is told how long each random choice should last", async () => {
    const kind = giantShowing((made, run) => {
      const drawn: number[] = [];
      const period = () => Math.floor(made.length / 3) + made.filter((move) => move === HOP).length;
      return { color: () => (drawn[period()] ??= COLORS[run.below(3)]) };
    });
    const species = giantWith({ color: { ...RANDOM.color, every: 3 } as Look });
    expect((await verdictOn(species, COLOR, kind)).message).toContain("should last for 3 moves.");
  });

  it("is put down to shared state, and not to timing, when it needs two critters", async () => {
    const kind: FakeClass = (run) => {
      run.shared = COLORS[run.below(3)];
      return { color: () => run.shared };
    };
    expect((await verdictOn(FOR_LIFE, COLOR, kind)).diagnosis).toBe("shared-state");
  });

  it("is no misspelling when it is another value of the cycle", async () => {
    const species = giantWith({ text: { kind: "cycle", values: ["o", "O", "."], every: 1 } });
    const verdict = await verdictOn(
      species,
      TEXT,
      saying((made) => "oo."[made.length % 3]),
    );
    expect([verdict.status, verdict.diagnosis]).toEqual(["failed", "value-missing"]);
  });

  it("is never said to last no moves", () => {
    const ids = lookMutants(BLINKING.text as Look).map(({ id }) => id);
    expect(ids).not.toContain("pattern-too-short");
  });

  it("that had to be stopped fails as such", async () => {
    expect((await verdictOn(LION, COLOR, lion, { stopped: [COLOR] })).diagnosis).toBe("hangs");
  });
});

describe("a look that is wrong through another fault", () => {
  const frozen = { charged: [MOVE], missing: { [MOVE]: NOT_OVERRIDDEN } };

  it("passes when it cannot change, because getMove never runs", async () => {
    expect(
      await verdictOn(
        CYCLING,
        TEXT,
        saying(() => "fee"),
        frozen,
      ),
    ).toEqual(passed());
    expect(await verdictOn(RANDOM, COLOR, drawing(Infinity), frozen)).toEqual(passed());
    expect(
      await verdictOn(
        CYCLING,
        TEXT,
        saying(() => "fee"),
        { stopped: [MOVE] },
      ),
    ).toEqual(passed());
  });

  it.each([
    [
      "is right only the first time that it is asked",
      LION,
      (asked: number) => (asked === 0 ? "L" : "X"),
    ],
    ["counts the askings for moves", CYCLING, (asked: number) => word(asked, 3)],
  ])("is left to the steady check when it %s", async (_, species, text) => {
    const kind = giantShowing(() => {
      let asked = 0;
      return { text: () => text(asked++) };
    });
    const context = contextFor(species, kind);
    expect((await observeLook(context, TEXT)).symptoms).toMatchObject([
      { kind: "wrong-with-getter-calls", method: TEXT },
    ]);
  });
});
