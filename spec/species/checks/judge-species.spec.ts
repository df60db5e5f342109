import { blockedBy, chargedUnder, errored, failed, passed } from "../../../src/grading/verdict";
import { BIRTH } from "../../../src/species/api/methods";
import { stoppedAt } from "../../../src/species/checks/aspects";
import { judgeCritter } from "../../../src/worlds/critters/checks/species";
import { HOP, LEFT, RIGHT } from "../../../src/worlds/critters/engine/view";
import { aspectsOf } from "../../../src/worlds/critters/model/aspects";
import type { Species } from "../../../src/worlds/critters/model/description";
import {
  BEAR,
  bear,
  bearWith,
  hunt,
  HUSKY,
  LION,
  lion,
  lionWith,
  WHITE,
} from "../../worlds/critters/checks/animals";
import { hangIn, planFor } from "../../worlds/critters/checks/contexts";
import {
  fail,
  type FakeClass,
  FakeCritter,
  played,
} from "../../worlds/critters/checks/fake-critter";
import { scenarioFrom } from "../../worlds/critters/checks/notation";

const MOVES = ["new WALL WALL EMPTY WALL OTHER SAME WALL"];

/** It has a text of its own, and nothing else. */
const plain: FakeClass = () => ({ text: () => "H" });

async function verdictsOn(species: Species, kind: FakeClass, underTest = new FakeCritter(kind)) {
  return Object.fromEntries(
    await judgeCritter(planFor(species, MOVES), {
      underTest,
      playWorlds: () => underTest.playWorlds(),
    }),
  );
}

/** The aspects that do not pass, each with its diagnosis or status. */
async function faultsOf(...given: Parameters<typeof verdictsOn>) {
  const verdicts = Object.entries(await verdictsOn(...given));
  expect(verdicts.map(([aspect]) => aspect).sort()).toEqual(aspectsOf(given[0]).sort());
  return verdicts.flatMap(([aspect, { status, diagnosis }]) =>
    status === "passed" ? [] : [`${aspect}: ${diagnosis ?? status}`],
  );
}

describe("the aspects of a species", () => {
  it.each([
    ["steady world", LION],
    ["fairness steady world", BEAR],
    ["world original creativity", HUSKY],
    ["steady world original creativity", { ...HUSKY, color: LION.color }],
    ["steady world original creativity", { ...HUSKY, text: LION.text }],
  ])("end with %s", (last, species) => {
    expect(aspectsOf(species).join(" ")).toBe(`compiles constructor color text moves ${last}`);
  });

  it("are blocked after a failure, and share any other verdict that stops them", () => {
    const [failure, error] = [failed("No."), errored("Broken.")];
    expect([...stoppedAt("Lion", aspectsOf(LION), "constructor", failure).values()]).toEqual([
      passed(),
      failure,
      ...Array(5).fill(blockedBy("Lion/constructor")),
    ]);
    expect([...stoppedAt("Lion", aspectsOf(LION), "compiles", error).values()]).toEqual(
      Array(7).fill(error),
    );
  });
});

describe("judging a species", () => {
  it("passes right critters", async () => {
    expect(await faultsOf(LION, lion)).toEqual([]);
    expect(await faultsOf(BEAR, bear)).toEqual([]);
  });

  it("says how many questions stand behind each pass, and behind no failure", async () => {
    const [one, none] = [[scenarioFrom("new color text color WALL color text color OTHER")], []];
    const plan = {
      ...planFor({ ...HUSKY, text: LION.text }, MOVES),
      looks: { inOrder: one, variants: none, intermittent: none },
    };
    const kind = lionWith(() => ({ move: (view) => (hunt(view) === undefined ? HOP : LEFT) }));
    const underTest = Object.assign(new FakeCritter(kind), {
      playWorlds: async () => [played(kind, "new WALL WALL WALL")],
    });
    const cases = [
      ...(await judgeCritter(plan, { underTest, playWorlds: underTest.playWorlds })),
    ].map(([aspect, { evidence }]) => [aspect, evidence?.cases]);
    expect(Object.fromEntries(cases)).toEqual({
      constructor: 2,
      moves: 9,
      color: 4,
      text: 2,
      steady: 6,
      world: 3,
      original: 9,
    });
    expect((await verdictsOn(LION, () => ({}))).color.evidence).toBeUndefined();
  });

  it("blocks the rest when no critter can be created", async () => {
    expect((await faultsOf(LION, fail)).slice(0, 2)).toEqual([
      "constructor: throws",
      "color: blocked",
    ]);
    const hung = new FakeCritter(lion);
    hung.stops.set(BIRTH, hangIn(BIRTH));
    expect((await faultsOf(LION, lion, hung)).slice(0, 2)).toEqual([
      "constructor: hangs",
      "color: blocked",
    ]);
  });

  it("judges the rest when a constructor fails only now and then", async () => {
    const kind: FakeClass = (run, flag) => (run.shared++ === 9 ? fail() : lion(run, flag));
    expect(await faultsOf(LION, kind)).toEqual(["constructor: throws"]);
  });

  it("gives a free species only its own aspects", async () => {
    expect(await faultsOf(HUSKY, plain)).toEqual(["original: trivial", "creativity: review"]);
  });

  it("gives nothing to a species that adds nothing to Critter", async () => {
    for (const species of [LION, HUSKY, { ...HUSKY, mayCopy: true }]) {
      const verdicts = Object.values(await verdictsOn(species, () => ({})));
      const earning = verdicts.filter((one) =>
        one.status === "failed" ? one.credit : one.attempted !== 0,
      );
      expect(earning).toEqual([]);
      expect(verdicts.map(({ status }) => status)).toContain("failed");
    }
  });

  it("charges each fault once", async () => {
    const { moves, color, text, steady } = await verdictsOn(LION, plain);
    expect([moves, color, text]).toMatchObject(Array(3).fill({ status: "failed" }));
    expect(steady).toMatchObject(chargedUnder("Lion/moves"));
    expect(
      await faultsOf(
        BEAR,
        bearWith(() => () => true),
      ),
    ).toEqual(["fairness: one-sided"]);
  });

  it("charges a coin that is tossed in a getter to steady, and not to fairness", async () => {
    const kind: FakeClass = (run, polar) => {
      let coin = 0;
      return {
        ...bear(run, polar),
        move: (view) => hunt(view) ?? (coin ? RIGHT : LEFT),
        text: () => ((coin = run.below(2)), "B"),
      };
    };
    const { fairness, steady } = await verdictsOn(BEAR, kind);
    expect(fairness).toMatchObject(chargedUnder("Bear/steady"));
    expect(steady.diagnosis).toBe("getter-changes-state");

    const fading: FakeClass = (run, polar) => {
      let asked = 0;
      return { ...kind(run, polar), color: () => (polar && asked++ === 0 ? WHITE : 0) };
    };
    expect((await verdictsOn(BEAR, fading)).steady.message).toContain("getColor() returned");
  });

  it("fails the world for a fault that shows only there, unless the critter is unsteady", async () => {
    const inWorld = (kind: FakeClass) =>
      Object.assign(new FakeCritter(kind), {
        playWorlds: async () => [played(() => ({}), "new text")],
      });
    const unsteady = lionWith(() => {
      let asked = 0;
      return { text: () => (asked++ === 0 ? "L" : "X") };
    });
    expect(await faultsOf(LION, lion, inWorld(lion))).toEqual(["world: failed"]);
    expect(await faultsOf(LION, unsteady, inWorld(unsteady))).toEqual([
      "steady: getter-changes-state",
    ]);
  });

  it("gives a free species' portrait to the reviewer alone", async () => {
    const { original, creativity } = await verdictsOn(HUSKY, plain);
    const notes = ["It reacts to: nothing that it sees.", "It keeps no state between moves."];
    expect([original.diagnosis, original.notes]).toEqual(["trivial", undefined]);
    expect(creativity).toMatchObject({
      status: "review",
      message: "How much thought went into Husky?",
      notes,
    });
    expect((await verdictsOn(HUSKY, () => ({ move: fail }))).original.notes?.[0]).toContain(
      "Husky/moves",
    );
  });
});
