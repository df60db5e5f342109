import assert from "node:assert/strict";
import fc from "fast-check";
import * as view from "../../../../src/worlds/critters/engine/view";
import { Stream } from "../../../../src/chance";
import { EDITION_NAMES, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { scatter } from "../../../../src/worlds/critters/engine/placement";
import { Simulator } from "../../../../src/worlds/critters/engine/simulator";

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const SETTINGS = { seed: 2009, numRuns: 60 };

/** A behaviour is a table of answers, -1 for null. A hungry one infects whenever it can. */
const behaviour = fc.record({
  answers: fc.array(fc.integer({ min: -1, max: 3 }), { minLength: 1, maxLength: 12 }),
  hungry: fc.boolean(),
  takesBoolean: fc.boolean(),
});

const setups = fc
  .record({
    edition: fc.constantFrom(...EDITION_NAMES),
    width: fc.integer({ min: 1, max: 8 }),
    height: fc.integer({ min: 1, max: 8 }),
    behaviours: fc.array(behaviour, { minLength: 1, maxLength: 4 }),
    fullness: fc.integer({ min: 1, max: 100 }),
    rounds: fc.integer({ min: 1, max: 40 }),
    seed: fc.string(),
  })
  .filter(({ width, height, behaviours }) => behaviours.length <= width * height);

/** Each round: the critters before and after, and each turn with the world as it then was. */
function historyOf({ edition, width, height, behaviours, fullness, rounds, seed }) {
  const layout = { edition: EDITIONS[edition], width, height };
  const each = Math.max(1, Math.floor((width * height * fullness) / 100 / behaviours.length));
  let turns;
  let moves = 0;
  const behaviors = behaviours.map(({ answers, hungry, takesBoolean }) => ({
    argumentLists: takesBoolean ? 2 : 1,
    born(slot, flag) {
      if (turns) turns.at(-1).newborn = { slot, flag, is: world.critters()[slot] };
    },
    move(slot, seen) {
      const enemy = view.neighborAt(seen, 0) === view.OTHER;
      const action = hungry && enemy ? view.INFECT : answers[(seen + moves++) % answers.length];
      turns.push({ slot, seen, action, critters: world.critters() });
      return action;
    },
  }));
  const chance = new Stream(seed);
  const world = new Simulator(
    layout,
    behaviors,
    scatter(
      layout,
      behaviors.map(() => each),
      chance,
    ),
    chance,
  );
  return Array.from({ length: rounds }, () => {
    const before = world.critters();
    turns = [];
    world.playRound();
    return { before, turns, after: world.critters(), population: world.population(), each };
  });
}

function inEveryRound(name, holds, edition?) {
  it(name, () => {
    const property = fc.property(setups, (drawn) => {
      const setup = { ...drawn, edition: edition ?? drawn.edition };
      historyOf(setup).forEach((round) => holds(round, setup));
    });
    fc.assert(property, SETTINGS);
  });
}

function beside({ slot, critters }, side, { width, height }) {
  const me = critters[slot];
  const [dx, dy] = STEPS[(me.heading + side) % 4];
  const [x, y] = [me.x + dx, me.y + dy];
  const other = critters.find((one) => one.x === x && one.y === y);
  const outside = x < 0 || y < 0 || x >= width || y >= height;
  const kind = outside
    ? "WALL"
    : !other
      ? "EMPTY"
      : other.species === me.species
        ? "SAME"
        : "OTHER";
  return { x, y, kind, other };
}

describe("in any world", () => {
  inEveryRound("the population is conserved", ({ population, each }, { behaviours }) => {
    assert.equal(
      population.reduce((sum, count) => sum + count),
      each * behaviours.length,
    );
  });

  inEveryRound(
    "no two critters share a square, and none leaves the grid",
    (round, { width, height }) => {
      for (const critters of [round.after, ...round.turns.map((turn) => turn.critters)]) {
        assert.equal(new Set(critters.map(({ x, y }) => `${x} ${y}`)).size, critters.length);
        assert(critters.every(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height));
      }
    },
  );

  inEveryRound(
    "each critter moves once unless it is infected first, and newborns wait",
    ({ before, turns }) => {
      const waiting = new Set(before.keys());
      for (const { slot, newborn } of turns) {
        assert(waiting.delete(slot));
        waiting.delete(newborn?.slot);
      }
      assert.equal(waiting.size, 0);
    },
  );

  inEveryRound("a newborn keeps its victim's square, direction and count", ({ turns }, setup) => {
    for (const turn of turns.filter(({ newborn }) => newborn)) {
      const { species } = turn.critters[turn.slot];
      assert.equal(turn.action, view.INFECT);
      assert.deepEqual(turn.newborn.is, { ...beside(turn, 0, setup).other, species });
      assert(setup.behaviours[species].takesBoolean || !turn.newborn.flag);
    }
  });

  inEveryRound("every view is true", ({ turns }, setup) => {
    for (const turn of turns) {
      const { seen } = turn;
      const me = turn.critters[turn.slot];
      assert.equal(view.headingOf(seen), me.heading);
      if (setup.edition === "infect-count") assert.equal(view.extrasOf(seen), me.infectCount);
      for (const side of [0, 1, 2, 3]) {
        const { kind, other } = beside(turn, side, setup);
        assert.equal(view.NEIGHBORS[view.neighborAt(seen, side)], kind);
        const facesMe = kind === "OTHER" && (me.heading + side + 2) % 4 === other.heading;
        if (setup.edition === "threat") assert.equal(view.threatAt(seen, side), facesMe);
        if (setup.edition === "neighbor-direction") {
          assert.equal(view.neighborHeadingAt(seen, side), other?.heading ?? 0);
        }
      }
    }
  });

  it("one seed gives one history", () => {
    const property = fc.property(setups, (setup) =>
      assert.deepEqual(historyOf(setup), historyOf(setup)),
    );
    fc.assert(property, SETTINGS);
  });

  it("another seed gives another history", () => {
    const behaviours = [{ answers: [0, 1], hungry: true, takesBoolean: false }];
    const setup = { edition: "threat", width: 6, height: 6, behaviours, fullness: 30, rounds: 1 };
    expect(historyOf({ ...setup, seed: "1" })).not.toEqual(historyOf({ ...setup, seed: "2" }));
  });

  it("more critters than squares is an error", () => {
    const layout = { edition: EDITIONS.threat, width: 2, height: 2 };
    expect(() => scatter(layout, [5], new Stream("x"))).toThrow("5 critters do not fit");
  });
});

describe("in the infect-count edition", () => {
  inEveryRound(
    "each action does what it should, and nothing else changes",
    ({ turns, after }, setup) => {
      turns.forEach((turn, index) => {
        const expected = turn.critters.map((one) => ({ ...one }));
        const me = expected[turn.slot];
        const { x, y, kind, other } = beside({ ...turn, critters: expected }, 0, setup);
        if (turn.action === view.HOP && kind === "EMPTY") Object.assign(me, { x, y });
        if (turn.action === view.LEFT) me.heading = (me.heading + 3) % 4;
        if (turn.action === view.RIGHT) me.heading = (me.heading + 1) % 4;
        if (turn.action === view.INFECT && kind === "OTHER") {
          other.species = me.species;
          me.infectCount++;
        }
        assert.deepEqual(turns[index + 1]?.critters ?? after, expected);
      });
    },
    "infect-count",
  );

  inEveryRound(
    "the order follows the infect count, capped at 10",
    ({ before, turns }) => {
      const groups = turns.map(({ slot }) => Math.min(before[slot].infectCount, 10));
      assert.deepEqual(
        groups,
        groups.toSorted((a, b) => a - b),
      );
    },
    "infect-count",
  );

  /** Pairs that face each other. Each hunter infects its prey `counts` times, and is paid back. */
  function ordersAfter(counts: number[], seed: string, rounds: number) {
    const layout = { edition: EDITIONS["infect-count"], width: 3, height: counts.length };
    let script = (slot: number): number => slot;
    const behavior = { argumentLists: 1, born() {}, move: (slot) => script(slot) };
    // A row is a hunter facing east, its prey, and a reviver that faces west and makes prey anew.
    const placements = counts.flatMap((_, y) => [
      { species: 0, x: 0, y, heading: 1 },
      { species: 1, x: 1, y, heading: 0 },
      { species: 1, x: 2, y, heading: 3 },
    ]);
    const world = new Simulator(layout, [behavior, behavior], placements, new Stream(seed));
    script = () => view.INFECT;
    counts.forEach((count, row) => {
      for (let time = 0; time < count; time++) world.playRound([3 * row, 3 * row + 2]);
    });
    assert.deepEqual(
      counts.map((_, row) => world.critters()[3 * row].infectCount),
      counts,
    );
    return Array.from({ length: rounds }, () => {
      const order = [];
      script = (slot) => (slot % 3 === 0 && order.push(slot / 3), -1);
      world.playRound();
      return order.join("");
    });
  }

  it("the order is uniform within a group, and counts of 10 or more are one group", () => {
    const group = fc.oneof(
      fc.nat(9).map((count) => [count, count, count]),
      fc.array(fc.integer({ min: 10, max: 30 }), { minLength: 3, maxLength: 3 }),
    );
    const property = fc.property(group, fc.string(), (counts, seed) => {
      const tally = new Map();
      for (const order of ordersAfter(counts, seed, 1200))
        tally.set(order, (tally.get(order) ?? 0) + 1);
      const chiSquare = [...tally.values()].reduce(
        (sum, count) => sum + (count - 200) ** 2 / 200,
        0,
      );
      assert.equal(tally.size, 6);
      // With five degrees of freedom, chance passes 36 once in a million times.
      assert(chiSquare < 36, `chi-square is ${chiSquare}`);
    });
    fc.assert(property, { ...SETTINGS, numRuns: 25 });
  });

  it("a count of 9 still moves before a count of 10", () => {
    expect(new Set(ordersAfter([10, 9, 0], "cap", 50))).toEqual(new Set(["210"]));
  });
});
