import { BIRTH, COLOR, MOVE, TEXT } from "../../../src/species/api/methods";
import { blame } from "../../../src/species/checks/blame";
import { METHODS } from "../../../src/worlds/critters/family/family";

/** By aspect: "failed", or the check that it leaves its symptom to. */
function charges(...seen) {
  const symptoms = seen.map(([kind, method, sameFaultAs]) => ({
    kind,
    method,
    sameFaultAs,
    explain: () => undefined,
  }));
  return Object.fromEntries(
    [...blame(symptoms, METHODS)].map(([aspect, charge]) => [
      aspect,
      "symptom" in charge ? "failed" : charge.chargedUnder,
    ]),
  );
}

describe("blame", () => {
  it("charges nothing where nothing was seen", () => {
    expect(charges()).toEqual({});
  });

  it("charges a wrong move once, though it shows in a world too", () => {
    expect(charges(["wrong", MOVE], ["wrong-in-world", MOVE])).toMatchObject({
      moves: "failed",
      world: "moves",
    });
  });

  it("charges a wrong color and a wrong text twice", () => {
    expect(charges(["wrong", COLOR], ["wrong", TEXT])).toMatchObject({
      color: "failed",
      text: "failed",
    });
  });

  it("charges the moves for a wrong state that a look shows first", () => {
    const expected = { moves: "failed", color: "moves", text: "moves" };
    expect(charges(["wrong", MOVE, TEXT], ["wrong", COLOR, TEXT], ["wrong", TEXT])).toMatchObject(
      expected,
    );
    expect(charges(["wrong", MOVE, COLOR], ["wrong", COLOR, TEXT], ["wrong", TEXT])).toMatchObject(
      expected,
    );
  });

  it("charges one of two looks that explain each other, and moves that neither explains", () => {
    expect(charges(["wrong", MOVE], ["wrong", COLOR, TEXT], ["wrong", TEXT, COLOR])).toMatchObject({
      moves: "failed",
      color: "failed",
      text: "color",
    });
  });

  it("lets a getter's effect explain a wrong answer in a world, but no failed birth", () => {
    const effect = ["wrong-with-getter-calls", TEXT];
    expect(charges(effect, ["wrong-in-world", MOVE])).toEqual({
      steady: "failed",
      world: "steady",
    });
    expect(charges(effect, ["wrong-in-world", BIRTH])).toEqual({
      steady: "failed",
      world: "failed",
    });
  });
});

/** Each usual fault: the method that has it, the check that pays, and all that the checks see of it. */
const FAULTS = [
  [
    "a wrong move",
    MOVE,
    "moves",
    ["wrong", "wrong-in-world", "odds-unknown", "originality-unknown"],
  ],
  ["a wrong color", COLOR, "color", ["wrong", "wrong-in-world"]],
  ["a wrong text", TEXT, "text", ["wrong", "wrong-in-world"]],
  ["a text that hangs", TEXT, "text", ["wrong", "stopped-in-world"]],
  ["a constructor that sometimes throws", BIRTH, "constructor", ["wrong", "wrong-in-world"]],
  ["a counter in toString", TEXT, "steady", ["wrong-with-getter-calls", "wrong-in-world"]],
  ["a draw in getColor", COLOR, "steady", ["wrong-with-getter-calls", "wrong-in-world"]],
  ["a getter that resets the turns", MOVE, "steady", ["wrong-with-getter-calls", "wrong-in-world"]],
  ["a color that misses its change", COLOR, "steady", ["varies-with-getter-calls"]],
  ["a coin that a getter tosses", MOVE, "steady", ["unfair-without-getter-calls"]],
  ["a biased coin", MOVE, "fairness", ["unfair"]],
  ["a copied strategy", MOVE, "original", ["unoriginal"]],
  ["a hang that only a world shows", BIRTH, "world", ["stopped-in-world"]],
] as const;

function paying(...faults: (typeof FAULTS)[number][]) {
  const seen = faults.flatMap(([, method, , kinds]) => kinds.map((kind) => [kind, method]));
  return Object.entries(charges(...seen))
    .flatMap(([aspect, charge]) => (charge === "failed" ? aspect : []))
    .sort();
}

describe.each(FAULTS.map((fault) => [fault[0], fault] as const))("%s", (_, fault) => {
  it("is charged once", () => {
    expect(paying(fault)).toEqual([fault[2]]);
  });

  // Two failures of one constructor cannot be told apart.
  const isIndependent = (other: typeof fault) =>
    other !== fault && !(other[1] === BIRTH && fault[1] === BIRTH);
  it.each(FAULTS.filter(isIndependent).map((other) => [other[0], other] as const))(
    "and %s are each charged, and nothing else is",
    (_name, other) => {
      expect(paying(fault, other)).toEqual([...new Set([fault[2], other[2]])].sort());
    },
  );
});
