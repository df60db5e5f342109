import { BIRTH, COLOR, MOVE, TEXT } from "../../../src/species/api/methods";
import { blame } from "../../../src/species/checks/blame";
import { METHODS } from "../../../src/worlds/critters/family/family";

/** By aspect: "failed", or the check that it leaves its symptom to. */
function charges(...seen) {
  const symptoms = seen.map(([kind, method]) => ({ kind, method, explain: () => undefined }));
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
