import { readFileSync } from "node:fs";
import { type Chance, Stream } from "../../../../src/chance";
import {
  EDITION_NAMES,
  type EditionName,
  EDITIONS,
} from "../../../../src/worlds/critters/engine/edition";
import { scatter } from "../../../../src/worlds/critters/engine/placement";
import { type Behavior, Simulator } from "../../../../src/worlds/critters/engine/simulator";
import {
  EMPTY,
  EXTRAS_SHIFT,
  extrasOf,
  HOP,
  INFECT,
  MOST_EXTRAS,
  OPEN_VIEW,
  OTHER,
  RIGHT,
  SAME,
  WALL,
  withNeighbor,
} from "../../../../src/worlds/critters/engine/view";
import { ROOT } from "../../../support/fixtures";

/** A world of one row, such as "A> .. B<". Each critter answers `action`, and events are logged. */
function rowOf(
  row: string,
  edition: EditionName,
  chance: Chance = new Stream("row"),
  more: Partial<Behavior>[] = [],
) {
  const cells = row.split(" ");
  const placements = cells.flatMap((cell, x) =>
    cell === ".."
      ? []
      : [{ x, y: 0, species: "AB".indexOf(cell[0]), heading: "^>v<".indexOf(cell[1]) }],
  );
  let actions: readonly number[] = [];
  const behaviors = [0, 1].map((species) => ({
    argumentLists: 1,
    born() {},
    move: (slot: number) => actions[slot] ?? -1,
    ...more[species],
  }));
  const world = new Simulator(
    { edition: EDITIONS[edition], width: cells.length, height: 1 },
    behaviors,
    placements,
    chance,
  );
  /** One round, in the order of the slots. */
  const play = (...given: number[]) => {
    actions = given;
    world.playRound([...placements.keys()]);
    return world.population();
  };
  return { world, play };
}

describe("an infection in the threat edition", () => {
  it.each([
    [79, [2, 0]],
    [80, [1, 1]],
  ])("on a draw of %i in 100 leaves %j", (draw, population) => {
    expect(rowOf("A> B^", "threat", { below: () => draw }).play(INFECT)).toEqual(population);
  });

  it("is certain right after a hop, and no later", () => {
    const unlucky = { below: () => 99 };
    const [prompt, late] = [0, 1].map(() => rowOf("A> .. B^", "threat", unlucky).play);
    expect([prompt(HOP), prompt(INFECT)].at(-1)).toEqual([2, 0]);
    expect([late(HOP), late(), late(INFECT)].at(-1)).toEqual([1, 1]);
  });
});

describe("an infection in the other editions", () => {
  it.each(["infect-count", "neighbor-direction"] as const)("draws nothing in %s", (edition) => {
    const draws: number[] = [];
    expect(rowOf("A> B^", edition, { below: (bound) => draws.push(bound) }).play(INFECT)).toEqual([
      2, 0,
    ]);
    expect(draws).toEqual([]);
  });
});

describe.each(EDITION_NAMES)("the %s edition", (edition) => {
  it("lists the extra methods that its CritterInfo has", () => {
    const source = readFileSync(
      `${ROOT}/src/worlds/critters/drivers/java/editions/${edition}/CritterInfo.java`,
      "utf8",
    );
    const methods = source.match(/\w+(?=\(\);)/g) as string[];
    const extras = methods.filter((name) => !/^get(Front|Right|Back|Left|Direction)$/.test(name));
    expect(EDITIONS[edition].extras.methods.toSorted()).toEqual(extras.sort());
    expect(EDITIONS[edition].name).toBe(edition);
  });

  it("moves a critter that has infected last, only if it counts infections", () => {
    const noShuffle = { below: (bound: number) => (bound === 100 ? 0 : bound - 1) };
    const { world, play } = rowOf("A> B^", edition, noShuffle);
    play(INFECT);
    expect([...world.beginRound()]).toEqual(edition === "infect-count" ? [1, 0] : [0, 1]);
  });
});

describe("a world", () => {
  it("asks for looks at the start and after each round, of the breeds that have any", () => {
    const shown: number[] = [];
    const { play } = rowOf("A> B^ A^", "infect-count", undefined, [
      { show: (slot) => shown.push(slot) },
    ]);
    expect(shown.splice(0)).toEqual([0, 2]);
    play(INFECT);
    expect(shown).toEqual([0, 1, 2]);
  });

  it("asks for looks when every breed has them", () => {
    const shown: number[] = [];
    rowOf(
      "A> B^",
      "threat",
      undefined,
      Array(2).fill({ show: (slot: number) => shown.push(slot) }),
    );
    expect(shown).toEqual([0, 1]);
  });

  it("shuffles with one draw for each place but the first, from all that are left", () => {
    const bounds: number[] = [];
    const { world } = rowOf("A^ A^ A^ A^", "threat", { below: (bound) => (bounds.push(bound), 0) });
    expect([[...world.beginRound()], bounds]).toEqual([
      [1, 2, 3, 0],
      [4, 3, 2],
    ]);
  });

  it("hashes a turn as Simulator.java does", () => {
    const { world } = rowOf("A^ A^", "threat", undefined, [{ move: () => RIGHT }]);
    const view = world.viewOf(1);
    world.takeTurn(1);
    expect(world.digest).toBe(Math.imul(view, 0x01000193) + 8 + RIGHT);
  });

  it("tosses a coin for the flag of each newborn that takes one", () => {
    const [flags, coins]: [boolean[], number[]] = [[], [1, 0, 1]];
    const born = (_: number, list: number) => flags.push(list === 1);
    rowOf("A^ B^ A^ A^", "threat", { below: () => coins.shift() as number }, [
      { argumentLists: 2, born },
      { born },
    ]);
    expect(flags).toEqual([true, false, false, true]);
  });

  it("can be played turn by turn, to the same history", () => {
    const hunters = Array(2).fill({
      move: (slot: number, view: number) => ((view & 3) === OTHER ? INFECT : slot % 3),
    });
    const [whole, stepped] = [0, 1].map(
      () => rowOf("A> B< .. B> A< B<", "infect-count", undefined, hunters).world,
    );
    for (let round = 0; round < 10; round++) {
      whole.playRound();
      for (const slot of stepped.beginRound()) if (stepped.mayMove(slot)) stepped.takeTurn(slot);
    }
    expect([stepped.round, stepped.digest, stepped.critters()]).toEqual([
      10,
      whole.digest,
      whole.critters(),
    ]);
  });

  it("numbers the squares so that neighbors agree", () => {
    const { world } = rowOf("A> B^", "threat");
    expect([world.squareOf(0, 0), world.squareOf(1, 3)]).toEqual([
      world.squareOf(1),
      world.squareOf(0),
    ]);
    expect(world.squareOf(0)).not.toBe(world.squareOf(1));
    expect([world.speciesOf(0), world.speciesOf(1)]).toEqual([0, 1]);
  });
});

describe("scattering", () => {
  it("can fill every square, with each species' own count", () => {
    const placed = scatter(
      { edition: EDITIONS.threat, width: 3, height: 2 },
      [1, 0, 5],
      new Stream("full"),
    );
    expect(placed.map(({ species }) => species)).toEqual([0, 2, 2, 2, 2, 2]);
    expect(placed.map(({ x, y }) => `${x}${y}`).sort()).toEqual([
      "00",
      "01",
      "10",
      "11",
      "20",
      "21",
    ]);
  });
});

describe("a possible view", () => {
  const neighbors = [WALL, OTHER, EMPTY, SAME].reduce(
    (view, one, side) => withNeighbor(view, side, one),
    OPEN_VIEW,
  );

  it("can hold the highest infect count", () => {
    expect(extrasOf(neighbors | (MOST_EXTRAS << EXTRAS_SHIFT))).toBe(MOST_EXTRAS);
  });

  it("has each neighbor in two bits, from the front clockwise", () => {
    expect(neighbors).toBe(0b10_01_11_00);
  });

  it.each([
    ["infect-count", 0b11111111],
    ["threat", 0b0010],
    ["neighbor-direction", 0b11001100],
  ] as const)(
    "keeps, in the %s edition, only the extras that a world could show",
    (edition, kept) => {
      const facingWest = neighbors | (3 << 8);
      expect(EDITIONS[edition].extras.possibleView(facingWest | (255 << EXTRAS_SHIFT))).toBe(
        facingWest | (kept << EXTRAS_SHIFT),
      );
    },
  );
});
