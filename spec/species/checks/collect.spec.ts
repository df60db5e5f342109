import { BIRTH, COLOR, MOVE, TEXT } from "../../../src/species/api/methods";
import { collectTraces } from "../../../src/species/checks/collect";
import { CheckContext } from "../../../src/species/checks/context";
import type { CritterGraph, Looks } from "../../../src/species/protocol/state-graph";
import type { Trace } from "../../../src/species/protocol/trace";
import type { StateExplorer } from "../../../src/species/remote/state-explorer";
import { checksOf } from "../../../src/worlds/critters/checks/species";
import { HOP, LEFT } from "../../../src/worlds/critters/engine/view";
import type { TestPlan } from "../../../src/worlds/critters/generation/test-plan";
import type { Species } from "../../../src/worlds/critters/model/description";
import {
  coin,
  COUNT,
  countingLionStep,
  explorerOf,
  FRONT,
  graphOf,
  hunting,
  lionStep,
} from "../../worlds/critters/model-check/graphs";
import {
  BEAR,
  bear,
  hunt,
  LION,
  lion,
  lionTurn,
  lionWith,
  RED,
} from "../../worlds/critters/checks/animals";
import { hangIn, planFor } from "../../worlds/critters/checks/contexts";
import { fail, type FakeClass, FakeCritter } from "../../worlds/critters/checks/fake-critter";
import { lineOf, scenarioFrom } from "../../worlds/critters/checks/notation";

function collect(
  plan: TestPlan,
  underTest: FakeCritter,
  traces: Trace[],
  explorer?: StateExplorer,
) {
  const { judges, requirements } = checksOf(plan);
  return collectTraces(
    new CheckContext(plan, judges, { underTest }, { traces }),
    requirements,
    explorer,
  );
}

/** `covered` is the depth below which no scenario of moves was wanted. */
async function collected(
  species: Species,
  kind: FakeClass,
  graph?: CritterGraph,
  stopped?: number,
) {
  let covered = -1;
  const beyond = (depth: number) => ((covered = depth), [scenarioFrom("new EMPTY")]);
  const fairness = planFor(species).fairness.map((run) => ({
    ...run,
    lives: [scenarioFrom("new WALL")],
    newborns: scenarioFrom("new SAME"),
  }));
  const looks = { inOrder: [], variants: [], intermittent: [] };
  const plan = { ...planFor(species), looks, beyond, fairness: fairness.slice(0, 1) };
  const underTest = new FakeCritter(kind);
  if (stopped !== undefined) underTest.stops.set(stopped, hangIn(stopped));
  const first = await underTest.play([scenarioFrom("new color text OTHER")]);
  const explorer = graph && explorerOf([graph]);
  const { traces, coverage } = await collect(plan, underTest, first, explorer);
  const [, ...more] = traces
    .filter((trace) => trace !== first[0])
    .map(({ scenario }) => lineOf(scenario));
  return { covered, more, coverage, asked: explorer?.asked };
}

const proof = () => graphOf(lionStep, { states: 4 });
const fairCoin = () => graphOf(hunting(() => coin(0.5)));
const alwaysLeft = () => graphOf(hunting(() => [[LEFT, 0]]));
const DRAWS = ["new WALL", "new SAME"];

describe("what is sampled", () => {
  it("is everything when nobody can explore", async () => {
    expect(await collected(BEAR, bear)).toEqual({ covered: 0, more: DRAWS });
  });

  it("leaves out the lives that were explored, and draws whose odds were worked out", async () => {
    expect(await collected(LION, lion, graphOf(countingLionStep, { states: 12 }))).toMatchObject({
      covered: 12,
    });
    expect(await collected(BEAR, bear, fairCoin())).toMatchObject({
      covered: Infinity,
      more: [],
      coverage: { fair: true },
    });
    expect((await collected(BEAR, bear, graphOf(hunting(() => coin(0.4))))).more).toEqual(DRAWS);
    expect(
      (await collected(BEAR, bear, { ...fairCoin(), marks: new Set(["probed"]) })).more,
    ).toEqual([]);
  });

  it.each([
    ["for one critter alone", graphOf(lionStep, { states: 4, marks: ["shared"] })],
    ["in the simulator's order", graphOf(lionStep, { states: 4, marks: ["getterHasEffects"] })],

    ["for some draws", graphOf(lionStep, { states: 4, marks: ["probed"] })],
    ["for some infect counts", graphOf(lionStep, { states: 4, asks: () => FRONT | COUNT })],
    ["up to a wrong move", alwaysLeft()],
  ])("is every move when the graph holds only %s", async (_, graph) => {
    expect((await collected(LION, lion, graph)).covered).toBe(0);
  });

  it.each([
    ["move", () => ({})],
    ["birth", fail],
  ])("is everything after a wrong %s, whatever the graph says", async (_, kind) => {
    expect(await collected(BEAR, kind, fairCoin())).toMatchObject({
      covered: 0,
      more: DRAWS,
      coverage: { fair: false },
    });
  });
});

describe("looks", () => {
  /** The graph of a Lion that has these looks in its last state, and the right ones before it. */
  const showing = (last: Looks = [RED, "L"]) =>
    graphOf(lionStep, { states: 4, looks: [[RED, "L"], [RED, "L"], [RED, "L"], last] });

  async function areSampled(species: Species, kind: FakeClass, graph = showing()) {
    const [plan, underTest] = [planFor(species), new FakeCritter(kind)];
    const first = await underTest.play([scenarioFrom("new color text OTHER")]);
    const found = await collect(plan, underTest, first, explorerOf([graph]));
    const sampled = found.traces.length > 1;

    return sampled;
  }

  it("need no sample when they are right at birth, or free, and nothing changes them", async () => {
    expect(await areSampled(LION, lion)).toBe(false);
    expect(await areSampled({ ...LION, color: undefined }, lion)).toBe(false);
  });

  it.each([
    ["the color is wrong", LION, lionWith(() => ({ color: () => 0 })), showing],
    ["the text is wrong", LION, lionWith(() => ({ text: () => "X" })), showing],
    ["a free one fails", { ...LION, text: undefined }, lionWith(() => ({ text: fail })), showing],
    [
      "one should change",
      { ...LION, text: { kind: "cycle", values: ["L", "l"], every: 1 } as const },
      lion,
      showing,
    ],
    ["a move changes one", LION, lion, () => showing([RED, "X"])],
    [
      "the graph is not to be trusted",
      LION,
      lion,
      () => ({ ...showing(), marks: new Set(["shared"]) }),
    ],
  ])("are sampled when %s", async (_, species, kind, graph) => {
    expect(await areSampled(species, kind, graph())).toBe(true);
  });
});

describe("exploring", () => {
  it.each([BIRTH, MOVE])("is left out when question %i had to be stopped", async (method) => {
    expect(await collected(LION, lion, proof(), method)).toMatchObject({ covered: 0, asked: [] });
  });

  it("does not ask for a look that fails, but does for one that is only wrong", async () => {
    const uncalled = async (kind: FakeClass, stopped?: number) =>
      (await collected(LION, kind, proof(), stopped)).asked?.[0].uncalled;
    expect(await uncalled(lionWith(() => ({ color: () => 0 })))).toEqual([]);
    expect(await uncalled(lionWith(() => ({ color: fail })))).toEqual([COLOR]);
    expect(await uncalled(lion, TEXT)).toEqual([TEXT]);
  });

  it("spares a critter that is known to be wrong the longest search", async () => {
    const shallow = graphOf(countingLionStep, { states: 3 });
    expect((await collected(LION, lion, shallow)).asked).toHaveLength(2);
    expect((await collected(LION, () => ({}), shallow)).asked).toHaveLength(1);
  });
});

describe("a witness", () => {
  it("counts only when the critter, played alone, bears it out", async () => {
    const kind: FakeClass = () => ({ move: (view) => hunt(view) ?? LEFT });
    expect((await collected(LION, kind, alwaysLeft())).more).toEqual(["new WALL WALL WALL"]);
    expect((await collected(LION, lion, alwaysLeft())).more).toEqual([]);
  });

  it("is also played in the simulator's order", async () => {
    const kind: FakeClass = () => {
      let turns = 0;
      return { move: (view) => hunt(view) ?? lionTurn(turns++), color: () => (turns = 0) };
    };
    expect((await collected(LION, kind, alwaysLeft())).more).toEqual([
      `new color text${" WALL color text".repeat(3)}`,
    ]);
  });

  it.each([
    [0.25, 100],
    [1e-6, 100_000],
  ])("that has a chance of %d is given %i lives", async (chance, lives) => {
    const graph = graphOf(
      hunting(() => [
        [LEFT, 0, 1 - chance],
        [HOP, 0, chance],
      ]),
    );
    const underTest = new FakeCritter(() => ({ move: () => HOP }));
    const { traces } = await collect(planFor(LION), underTest, [], explorerOf([graph]));
    expect(traces.at(-1).scenario.critters).toBe(lives);
  });
});
