import { readFileSync } from "node:fs";
import path from "node:path";
import * as view from "../../../../src/worlds/critters/engine/view";
import { EDITION_NAMES, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { Simulator } from "../../../../src/worlds/critters/engine/simulator";
import { critterGrader } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";

const read = (name) => readFileSync(path.join(ROOT, "fixtures/conformance", name), "utf8");
const [SPECIES, ARROWS, SIDES] = ["ABC", "^>v<", [0, 1, 2, 3]];

function placementsOf(rows) {
  return rows.flatMap((row, y) =>
    row
      .split(" ")
      .flatMap((cell, x) =>
        cell === ".."
          ? []
          : [{ x, y, species: SPECIES.indexOf(cell[0]), heading: ARROWS.indexOf(cell[1]) }],
      ),
  );
}

function extrasOf(edition, seen) {
  if (edition === "infect-count") return { infectCount: view.extrasOf(seen) };
  if (edition === "threat") return { threats: SIDES.map((side) => view.threatAt(seen, side)) };
  return {
    neighborDirections: SIDES.map((side) => "NESW"[view.neighborHeadingAt(seen, side)]).join(""),
  };
}

describe.each(EDITION_NAMES)("the recorded %s world", (edition) => {
  it("replays with the same views, infections, turns and grids", () => {
    const trace = JSON.parse(read(`${edition}.trace.json`));
    let turn, played, born, moved;
    const behavior = {
      argumentLists: 1,
      born(slot) {
        if (played) played.at(-1).infected = true;
        born?.add(slot);
      },
      move(slot, seen) {
        const { x, y } = world.critters()[slot];
        const sees = SIDES.map((side) => view.NEIGHBORS[view.neighborAt(seen, side)][0]).join("");
        const facing = "NESW"[view.headingOf(seen)];
        played.push({
          x,
          y,
          facing,
          sees,
          ...extrasOf(edition, seen),
          action: turn.action,
          infected: false,
        });
        moved.push(slot);
        return view.ACTIONS.indexOf(turn.action);
      },
    };
    // The only draw that is left to the engine is the 80% coin.
    const coin = { below: () => (turn.infected ? 0 : 99) };
    const layout = { ...trace, edition: EDITIONS[edition] };
    const world = new Simulator(
      layout,
      [behavior, behavior, behavior],
      placementsOf(trace.start),
      coin,
    );

    for (const { turns, end } of trace.rounds) {
      [played, born, moved] = [[], new Set(), []];
      const before = world.critters();
      // A critter is where the round found it until its own turn.
      const order = turns.map(({ x, y }) => before.findIndex((one) => one.x === x && one.y === y));
      const recorded = new Proxy(order, {
        get(slots, key) {
          if (key !== "length") turn = turns[Number(key)];
          return slots[key];
        },
      });
      world.playRound(recorded);

      expect(played).toEqual(turns);
      expect(new Set(moved).size).toBe(moved.length);
      expect(before.filter((_, slot) => !moved.includes(slot) && !born.has(slot))).toEqual([]);
      if (edition === "infect-count") {
        const groups = moved.map((slot) => Math.min(before[slot].infectCount, 10));
        expect(groups).toEqual(groups.toSorted((a, b) => a - b));
      }
      const now = world
        .critters()
        .map(({ x, y, species, heading }) => ({ x, y, species, heading }));
      expect(now.sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(placementsOf(end));
    }
    expect(world.round).toBe(trace.rounds.length);
  });
});

describe("simulate", () => {
  const lines = read("outcomes.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  it.each(lines)("agrees with the original's means: $edition, $width by $height", async (line) => {
    const { edition, width, height, each, rounds, population } = line;
    const worlds = process.env.ALL_WORLDS ? line.worlds : line.worlds / 10;
    const flags = {
      edition,
      size: `${width}x${height}`,
      each,
      rounds,
      worlds,
      species: Object.keys(population),
    };
    const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    const outcome = JSON.parse((await critterGrader(["simulate", "--json", ...args])).stdout);

    expect(outcome).toEqual({ ...line, worlds, population: expect.anything() });
    for (const name of Object.keys(population)) {
      const [ours, theirs] = [outcome.population[name], population[name]];
      const error = Math.sqrt(ours.sd ** 2 / worlds + theirs.sd ** 2 / line.worlds);
      expect([name, Math.abs(ours.mean - theirs.mean) < 5 * error]).toEqual([name, true]);
    }
  });
});
