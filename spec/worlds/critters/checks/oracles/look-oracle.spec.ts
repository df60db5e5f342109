import { COLOR, TEXT } from "../../../../../src/species/api/methods";
import { lookOracle } from "../../../../../src/worlds/critters/checks/oracles/look-oracle";
import { EDITIONS } from "../../../../../src/worlds/critters/engine/edition";
import { INFECT } from "../../../../../src/worlds/critters/engine/view";
import type { Look } from "../../../../../src/worlds/critters/model/description";
import {
  changesWithMoves,
  type Reading,
  readingsOf,
} from "../../../../../src/worlds/critters/model/reading";
import { BLUE, giantShowing, RED } from "../animals";
import { fail, type FakeClass, played } from "../fake-critter";

const CYCLE: Look = { kind: "cycle", values: ["a", "b", "c"], every: 2 };
const random = (repeats: "allowed" | "forbidden"): Look => ({
  kind: "oneOf",
  values: ["a", "b", "c"],
  every: 2,
  repeats,
});
const infecting = (changes: "onAnswer" | "onSight" | "either"): Look => ({
  kind: "afterInfecting",
  first: "a",
  then: "b",
  changes,
});

const hunter = giantShowing(() => ({}));
const attacker: FakeClass = () => ({ move: () => INFECT });
const showing = (texts: string) => giantShowing((_, run) => ({ text: () => texts[run.shared++] }));

/** The letters that are allowed at birth and after each of these moves. */
function allowed(reading: Reading, moves: string, kind = hunter, frozen?: boolean): string {
  const trace = played(kind, moves.replace(/\S+/g, "$& text"));
  const expected = lookOracle(TEXT, reading, frozen).expected(trace);
  return [...expected.values()].map((words) => words.replace(/[^abc]/g, "")).join(" ");
}

describe("the oracle of a look", () => {
  it("holds each critter to its own flag, and to a real answer", () => {
    const oracle = lookOracle(COLOR, { look: { kind: "flag", ifTrue: RED, ifFalse: 0 } });
    const line = "new(true) #2 new color text #1 color";
    expect(oracle.wrongSteps(played(() => ({}), line))).toEqual([4]);
    expect(oracle.wrongSteps(played(() => ({ color: () => RED }), line))).toEqual([2]);
    expect(oracle.wrongSteps(played(() => ({ color: () => null }), line))).toEqual([2, 4]);
    expect(oracle.wrongSteps(played(fail, line))).toEqual([]);
  });

  it("names all the values that would do", () => {
    const look: Look = { kind: "oneOf", values: [RED, BLUE], every: 1, repeats: "allowed" };
    expect(lookOracle(COLOR, { look }).expected(played(hunter, "new color")).get(1)).toBe(
      "Color.RED or Color.BLUE",
    );
  });

  it.each([
    [{}, "a a b b c c a a"],
    [{ offset: 1 }, "a b b c c a a b"],
    [{ offset: -1 }, "a a a b b c c a"],
    [{ uncountedAction: INFECT }, "a a a b b c c a"],
    [{ sticks: true }, "a a b b c c c c"],
  ])("counts moves through a cycle, read as %j", (reading, letters) => {
    expect(allowed({ look: CYCLE, ...reading }, "new WALL OTHER EMPTY WALL WALL WALL WALL")).toBe(
      letters,
    );
  });

  it("holds a random look for its period, and then lets it be drawn anew", () => {
    const moves = "new WALL WALL WALL WALL";
    expect(allowed({ look: random("allowed") }, moves, showing("bbccc"))).toBe("abc b abc c abc");
    expect(allowed({ look: random("forbidden") }, moves, showing("bbcca"))).toBe("abc b ac c ab");
    expect(allowed({ look: random("allowed") }, "new WALL WALL WALL", showing("xbxc"))).toBe(
      "abc abc abc abc",
    );
  });

  it("lets a random look that may not repeat come back after a period unseen", () => {
    const trace = played(showing("aa"), "new text WALL WALL WALL WALL text");
    expect(lookOracle(TEXT, { look: random("forbidden") }).wrongSteps(trace)).toEqual([]);
  });

  it.each([
    [CYCLE, "a abc abc"],
    [random("forbidden"), "abc abc abc"],
    [infecting("either"), "a ab ab"],
  ])(
    "allows any value of a $kind once a move has failed, or getMove never runs",
    (look, letters) => {
      const once: FakeClass = (run) => ({
        move: () => (run.shared++ === 0 ? fail() : INFECT),
        text: () => "a",
      });
      expect(allowed({ look }, "new WALL WALL", once)).toBe(letters);
      expect(allowed({ look }, "new WALL WALL", showing("aaa"), true)).toBe(letters);
    },
  );
});

describe("a look that changes on infecting", () => {
  /** For each reading, the number of moves after which it changes. */
  const changes = (readings: Reading[], moves: string, kind = attacker) =>
    readings.map((reading) => allowed(reading, moves, kind).split(" ").indexOf("b"));

  it("may change on answering INFECT, at anything or at an enemy", () => {
    const readings = readingsOf(infecting("onAnswer"), EDITIONS["infect-count"]);
    expect(changes(readings, "new WALL OTHER SAME")).toEqual([1, 2]);
    expect(changes(readings, "new WALL SAME EMPTY", hunter)).toEqual([-1, -1]);
  });

  it("may wait to see its own kind, at once or later, or a higher count", () => {
    const readings = readingsOf(infecting("onSight"), EDITIONS["infect-count"]);
    const moves = "new(false,NORTH,4) SAME OTHER WALL WALL SAME OTHER SAME";
    expect(changes(readings, moves, hunter)).toEqual([7, 5, 3]);
    expect(changes(readings, "new OTHER WALL", hunter)).toEqual([-1, -1, 2]);
    expect(changes(readingsOf(infecting("onSight"), EDITIONS["threat"]), moves, hunter)).toEqual([
      7, 5,
    ]);
  });

  it("may change on meeting an enemy only when the wrong move has been charged", () => {
    const changesOf = (charged?: boolean) =>
      changes(
        readingsOf(infecting("either"), EDITIONS["threat"], charged),
        "new WALL OTHER",
        () => ({}),
      );
    expect(changesOf()).toEqual([-1, -1, -1, -1]);
    expect(changesOf(true)).toEqual([-1, -1, -1, -1, 2]);
  });
});

describe("a look", () => {
  it("changes with moves unless it is free, constant or set by the flag", () => {
    const fixed: Look[] = [
      { kind: "constant", value: 0 },
      { kind: "flag", ifTrue: 0, ifFalse: 1 },
    ];
    expect([undefined, ...fixed, CYCLE].map(changesWithMoves)).toEqual([false, false, false, true]);
  });
});
