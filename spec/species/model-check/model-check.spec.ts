import { COLOR, GETTERS } from "../../../src/species/api/methods";
import { modelCheck } from "../../../src/species/model-check/model-check";
import type { Looks } from "../../../src/species/protocol/state-graph";
import type { StateExplorer } from "../../../src/species/remote/state-explorer";
import { NOWHERE, type StateGraph } from "../../../src/verification/state-graph";
import { checksOf } from "../../../src/worlds/critters/checks/species";
import { HOP, LEFT } from "../../../src/worlds/critters/engine/view";
import type { Species } from "../../../src/worlds/critters/model/description";
import { BEAR, HUSKY, LION, RED } from "../../worlds/critters/checks/animals";
import { planFor } from "../../worlds/critters/checks/contexts";
import {
  coin,
  COUNT,
  countingLionStep,
  explorerOf,
  FRONT,
  graphOf,
  hunting,
  lionStep,
  lostCoin,
  type Shape,
} from "../../worlds/critters/model-check/graphs";

async function explored(
  species: Species,
  maps: (StateGraph | undefined)[],
  traits: Partial<StateExplorer> = {},
  thorough = true,
) {
  const [plan, explorer] = [planFor(species), explorerOf(maps, traits)];
  return {
    ...(await modelCheck(plan, checksOf(plan).requirements, explorer, {
      wrong: !thorough,

      failingGetters: [],
    })),
    asked: explorer.asked,
  };
}

const lion = (shape?: Shape) => graphOf(lionStep, { states: 4, ...shape });
const lionTo = (states: number, marks = []) => graphOf(countingLionStep, { states, marks });
const wrongLion = (marks = []) =>
  graphOf(
    hunting(() => [[LEFT, 0]]),
    { marks },
  );
const bear = (left: number, shape?: Shape) =>
  graphOf(
    hunting(() => coin(left)),
    shape,
  );

const NOTHING = {
  witnesses: [],
  depth: 0,
  states: 0,
  alone: true,
  provedDepth: 0,

  probed: false,
  fair: false,
};

describe("exploring", () => {
  it("proves a critter whose states close, in one search", async () => {
    expect(await explored(LION, [lion()])).toEqual({
      witnesses: [],
      depth: Infinity,
      states: 4,
      alone: false,
      topCount: Infinity,
      probed: false,
      provedDepth: Infinity,
      looks: new Map(),
      fair: true,
      asked: [
        expect.objectContaining({
          merges: true,
          uncalled: [],
          byReplay: false,
          infoMasks: expect.any(Array),
        }),
      ],
    });
  });

  it("says what the proof is limited to", async () => {
    expect(await explored(LION, [lion({ marks: ["shared"] })])).toMatchObject({ alone: true });
    expect(await explored(LION, [lion({ asks: () => FRONT | COUNT })])).toMatchObject({
      topCount: 31,
    });
    expect(await explored(BEAR, [bear(0.5, { marks: ["probed"] })])).toMatchObject({
      probed: true,
      fair: true,
      asked: [{}],
    });
  });

  it.each([
    ["more states than can be tried", LION, lionTo(12)],
    ["more states than can be tried", LION, graphOf(hunting(() => [[LEFT, NOWHERE]]))],
    ["more states than can be tried", BEAR, graphOf(hunting(() => coin(0.5, 1)))],
    ["state that cannot be read", LION, lionTo(3, ["unreadableState"])],
    [
      "random draws that cannot all be followed",
      BEAR,
      graphOf(
        hunting(() => [
          [LEFT, 0, 0.5],
          [LEFT, NOWHERE, 0.5],
        ]),
      ),
    ],
  ])("ends at %s", async (obstacle, species, map) => {
    expect(await explored(species, [map])).toMatchObject({ obstacle, fair: false });
  });

  it("proves a look only if it is right in every state that a life reaches", async () => {
    const right: Looks = [RED, "L"];
    const depthsWith = async (looks: Looks[], shape?: Shape) => {
      const found = await explored(LION, [lion({ looks, ...shape })]);
      return GETTERS.map((getter) => found.looks.get(getter).provedDepth);
    };
    expect(await depthsWith([right, right, right, right])).toEqual([Infinity, Infinity]);
    expect(await depthsWith([right, right, right, [RED, "X"]])).toEqual([Infinity, 0]);
    expect(await depthsWith([right, right, [null, "L"], right])).toEqual([0, Infinity]);
    expect(await depthsWith([right, right, right, right, [0, "X"]], { states: 5 })).toEqual([
      Infinity,
      Infinity,
    ]);
  });

  it("finds a wrong look that comes only by chance at birth, under one flag", async () => {
    const births = [
      [[1, 1]],
      [
        [1, 0.5],
        [2, 0.5],
      ],
    ] as const;
    const looks: Looks[] = [
      [0, "B"],
      [0, "B"],
      [RED, "B"],
    ];
    const graph = graphOf(
      hunting((state) => coin(0.5, state)),
      { states: 3, births, looks },
    );
    const species = { ...BEAR, color: { kind: "constant", value: 0 } } as const;
    const { witnesses } = (await explored(species, [graph])).looks.get(COLOR);
    expect(witnesses[0]).toMatchObject({ birth: 1, inputs: [], chance: 0.5 });
  });

  it("blames draws only for one that is lost, in whichever state", async () => {
    const obstacleOf = async (next: number) => {
      const step = hunting((state) =>
        state === 0 ? coin(0.5, 1) : [...coin(0.5, next).slice(1), [LEFT, 2, 0.5]],
      );
      return (await explored(BEAR, [graphOf(step, { states: 2 })])).obstacle;
    };
    expect(await obstacleOf(NOWHERE)).toContain("random draws");
    expect(await obstacleOf(0)).toContain("more states");
  });

  it("allows more work only to Java that has random rules", async () => {
    const workOf = async (species: Species, isScript: boolean) =>
      (await explored(species, [undefined], { isScript })).asked[0].mostWork;
    const usual = await workOf(LION, false);
    expect(await workOf(BEAR, true)).toBe(usual);
    expect(await workOf(BEAR, false)).toBeGreaterThan(usual);
  });

  it("shows nothing when the search was stopped", async () => {
    expect(await explored(LION, [undefined])).toMatchObject({
      ...NOTHING,
      obstacle: expect.stringContaining("time or memory"),
    });
  });

  it("keeps only the witnesses of an unsound map", async () => {
    expect(await explored(LION, [lion({ marks: ["unsound"] })])).toMatchObject({
      ...NOTHING,
      obstacle: "state that cannot be read",
      asked: [{}],
    });
    expect((await explored(LION, [wrongLion(["unsound"])])).witnesses).toHaveLength(1);
  });

  it("gives a free species one short look, with its draws left be", async () => {
    expect(await explored(HUSKY, [lionTo(3)])).toMatchObject({
      depth: 3,
      asked: [{ merges: true, probes: 0 }],
    });
    expect(await explored(HUSKY, [], { hidden: "secrets" })).toMatchObject({
      ...NOTHING,
      obstacle: "secrets",
      asked: [],
    });
  });
});

describe("state that cannot be read", () => {
  const hidden = { isScript: true, hidden: "secrets" };

  it("is reached by replay, for one critter alone", async () => {
    expect(await explored(LION, [lionTo(3, ["unreadableState"])], hidden)).toMatchObject({
      depth: 3,
      alone: true,
      obstacle: "secrets",
      asked: [{ merges: false, byReplay: true, depth: 6, probes: 0 }],
    });
    expect((await explored(LION, [lionTo(3)], hidden)).asked).toHaveLength(1);
  });

  it("leaves a random species only its first move", async () => {
    expect(await explored(BEAR, [graphOf(lostCoin)], hidden)).toMatchObject({
      fair: false,
      asked: [{ merges: false, depth: 1, probes: 64 }],
    });
  });

  it("that shows up in a script is replayed, if that goes deeper", async () => {
    const script = { isScript: true };
    expect(await explored(LION, [lionTo(5, ["unreadableState"]), lionTo(6)], script)).toMatchObject(
      {
        depth: 6,
        obstacle: "state that cannot be read",
        asked: [{ byReplay: false }, { byReplay: true }],
      },
    );
    expect((await explored(LION, [lionTo(6, ["unreadableState"])], script)).asked).toHaveLength(1);
    expect((await explored(LION, [lionTo(5, ["unreadableState"])])).asked).toHaveLength(1);
    expect((await explored(LION, [lionTo(5)], script, false)).asked).toHaveLength(1);
  });
});

describe("odds that were worked out", () => {
  it.each<[string, Shape]>([
    ["critters share state", { marks: ["shared"] }],
    ["it seeds a generator", { marks: ["seeded"] }],
    ["a getter draws", { marks: ["getterHasEffects"] }],
    ["it asks for its infect count", { asks: () => FRONT | COUNT }],
  ])("are not called fair when %s", async (_, shape) => {
    expect((await explored(BEAR, [bear(0.5, shape)])).fair).toBe(false);
  });

  it("are not called fair when some move is wrong", async () => {
    const map = graphOf((_, view) => (view % 2 ? [[HOP, 0]] : coin(0.5)));
    expect((await explored(BEAR, [map])).fair).toBe(false);
  });

  it("show a bias at once when every value was tried", async () => {
    expect(await explored(BEAR, [bear(0.49)])).toMatchObject({
      bias: { rule: 2 },
      fair: false,
      asked: [{}],
    });
  });

  it("show a bias that rests on probes only when many more bear it out", async () => {
    const probed = (left: number) => bear(left, { marks: ["probed"] });
    const { bias, asked } = await explored(BEAR, [probed(0.49), probed(0.48)]);
    expect(bias?.chances[LEFT]).toBe(0.48);
    expect(asked[1]).toMatchObject({ merges: true, depth: 1, probes: 1861, mostWork: 1_236_600 });
    expect((await explored(BEAR, [probed(0.49), probed(0.5)])).bias).toBeUndefined();
    expect((await explored(BEAR, [probed(0.49), undefined])).bias).toBeUndefined();
    expect(await explored(BEAR, [probed(0.4998)])).toMatchObject({
      bias: undefined,
      fair: false,
      asked: [{}],
    });
  });
});

describe("a shallow map", () => {
  it("is unfolded as a tree, which counts if it goes deeper or finds a fault", async () => {
    expect(await explored(LION, [lionTo(3), lionTo(9)])).toMatchObject({
      depth: 9,
      alone: false,
      asked: [{}, { merges: false, depth: 10 }],
    });
    expect((await explored(LION, [lionTo(3), wrongLion()])).witnesses).toHaveLength(1);
    expect(await explored(LION, [lionTo(3), lionTo(3, ["shared"])])).toMatchObject({
      depth: 3,
      alone: false,
    });
    expect((await explored(LION, [lionTo(3), undefined])).depth).toBe(3);
  });

  it("holds for one critter alone if either search says so", async () => {
    expect((await explored(LION, [lionTo(3, ["shared"]), lionTo(9)])).alone).toBe(true);
    expect((await explored(LION, [lionTo(3), lionTo(9, ["shared"])])).alone).toBe(true);
  });

  it("is unfolded only where the work allows a deeper tree", async () => {
    const searchs = async (states: number, asks: number) =>
      (await explored(LION, [graphOf(countingLionStep, { states, asks: () => asks })])).asked
        .length;
    expect([await searchs(9, FRONT), await searchs(10, FRONT), await searchs(5, 15)]).toEqual([
      2, 1, 1,
    ]);
  });

  it("of a script is not unfolded, but sampled, if it looks only in front", async () => {
    const tries = async (asks: number) => {
      const sample = jest.fn(() => Promise.resolve(undefined));
      const map = graphOf(countingLionStep, { states: 3, asks: () => asks });
      const { asked } = await explored(LION, [map], { isScript: true, sample });
      return [asked.length, sample.mock.calls.length];
    };
    expect([await tries(FRONT), await tries(15)]).toEqual([
      [1, 1],
      [1, 0],
    ]);
  });

  it.each([
    ["has a witness", LION, wrongLion()],
    ["has draws", BEAR, graphOf(lostCoin)],
    ["has probed draws", LION, lionTo(3, ["probed"])],
  ])("is left when it %s", async (_, species, map) => {
    expect((await explored(species, [map])).asked).toHaveLength(1);
  });
});

describe("the search of long runs", () => {
  const laterDraw = hunting((turns) =>
    [0.5, 0.5].slice(0, 1 + turns).map(() => [LEFT, turns + 1, 1 / (1 + turns)]),
  );

  it.each([
    [true, "is nine moves deep", () => lionTo(9), true],
    [false, "is ten moves deep", () => lionTo(10), true],
    [false, "has a draw in any state", () => graphOf(laterDraw, { states: 2 }), true],
    [false, "is of a critter that is known to be wrong", () => lionTo(9), false],
  ])("is made (%s) when the map %s", async (made, _, map, thorough) => {
    const sample = jest.fn(() => Promise.resolve(undefined));
    const { witnesses } = await explored(LION, [map()], { sample }, thorough);
    expect([sample.mock.calls.length > 0, witnesses]).toEqual([made, []]);
  });
});
