import { chargedUnder, passed } from "../../../src/grading/verdict";
import { BIRTH, COLOR, MOVE, TEXT } from "../../../src/species/api/methods";
import { observed } from "../../../src/species/checks/observation";
import { observeWorlds } from "../../../src/species/checks/world";
import { LION, lion, lionWith } from "../../worlds/critters/checks/animals";
import { contextFor, hangIn, placeOf, verdictFrom } from "../../worlds/critters/checks/contexts";
import { fail, type FakeClass, played } from "../../worlds/critters/checks/fake-critter";

function verdictOn(
  kind: FakeClass,
  { charged = [] as number[], stopped = [] as number[], unsteady = false } = {},
) {
  const lives = [played(kind, "new color text EMPTY color text")];
  const stops = new Map(stopped.map((method) => [method, hangIn(method)]));
  const seen = observeWorlds(contextFor(LION, kind, { charged }, "moves"), {
    traces: lives,
    stops,
  });
  const others = unsteady ? observed("wrong-with-getter-calls", TEXT).symptoms : [];
  return verdictFrom("world", LION, seen, charged, others);
}

const blank = lionWith(() => ({ text: () => "" }));

describe("the world check", () => {
  it("passes a right critter with no note, whatever else is charged", async () => {
    expect(await verdictOn(lion, { charged: [MOVE], unsteady: true })).toEqual(passed());
  });

  describe.each([
    ["constructor", BIRTH, fail],
    ["moves", MOVE, lionWith(() => ({ move: () => null }))],
    ["color", COLOR, lionWith(() => ({ color: () => 0 }))],
    ["text", TEXT, blank],
  ])("given a fault of %s", (aspect, method, kind) => {
    it("fails when it is new", async () => {
      expect(await verdictOn(kind)).toMatchObject({
        status: "failed",
        message: expect.stringMatching(/ Lion.*\nThis came up in a full simulation.$/s),
      });
    });

    it("passes when it is charged already", async () => {
      expect(await verdictOn(kind, { charged: [method] })).toEqual(chargedUnder(`Lion/${aspect}`));
    });
  });

  it("does not let one charged fault excuse another", async () => {
    expect(await verdictOn(() => ({}), { charged: [MOVE, COLOR] })).toMatchObject({
      status: "failed",
      at: placeOf(TEXT),
    });
    expect(await verdictOn(() => ({}), { charged: [MOVE, COLOR, TEXT] })).toEqual(
      chargedUnder("Lion/moves"),
    );
  });

  it("puts a wrong answer down to an unsteady critter, but not a failed birth or a hang", async () => {
    expect(await verdictOn(blank, { unsteady: true })).toEqual(chargedUnder("Lion/steady"));
    expect((await verdictOn(fail, { unsteady: true })).diagnosis).toBe("throws");
    expect((await verdictOn(lion, { unsteady: true, stopped: [MOVE] })).diagnosis).toBe("hangs");
  });
});
