import fc from "fast-check";
import { Stream } from "../../../../src/chance";
import { MOVE } from "../../../../src/species/api/methods";
import type { Behavior } from "../../../../src/worlds/eat-fight/engine/animal";
import { Draws } from "../../../../src/worlds/eat-fight/engine/draws";
import {
  EAT,
  FIGHT,
  LOSE,
  MATE,
  SLEEP,
  WAKEUP,
  WIN,
} from "../../../../src/worlds/eat-fight/engine/numbers";
import { Simulator } from "../../../../src/worlds/eat-fight/engine/simulator";

const upTo = (max: number, min = 1) => fc.integer({ min, max });

/** From one square to a roomy grid, and from empty to full. */
const SETUPS = fc.record({
  seed: fc.string(),
  width: upTo(12),
  height: upTo(12),
  shares: fc.array(upTo(33, 0), { minLength: 1, maxLength: 3 }),
  afterMeals: upTo(2),
  most: upTo(8),
  mating: upTo(6),
});
type Setup = typeof SETUPS extends fc.Arbitrary<infer One> ? One : never;

interface Event {
  id: number;
  species: number;
  method: number | "born";
  answer?: number;
}

/** Critters that answer at random, null included. `check` is called after each round, with all that has happened. */
function play(setup: Setup, check: (world: Simulator, events: Event[]) => void = () => {}) {
  const { seed, width, height, shares, afterMeals, most, mating } = setup;
  const [events, chance] = [[] as Event[], new Stream(`${seed} answers`)];
  const behavior: Behavior = {
    argumentLists: 1,
    born: ({ id, species }) => void events.push({ id, species, method: "born" }),
    act({ id, species }, method) {
      const answer = method === EAT ? chance.below(2) : chance.below(method === FIGHT ? 5 : 6) - 1;
      events.push({ id, species, method, answer });
      return answer;
    },
    textOf: ({ id }) => `${id}`,
    show() {},
  };
  const rules = {
    sleep: { afterMeals, least: 1, most },
    mating: { rounds: mating },
    score: { alive: 1, kills: 1, food: 1 },
  };
  const world = new Simulator(
    { rules, width, height },
    shares.map(() => behavior),
    new Draws(new Stream(seed)),
  );
  world.populate(
    shares.map((share) => Math.floor((share * width * height) / (33 * shares.length))),
  );
  while (world.round < 60) {
    world.playRound();
    if (world.round % 10 === 0) check(world, events);
  }
  return { events, digest: world.digest };
}

const always = (check: (world: Simulator, events: Event[]) => void) =>
  fc.assert(
    fc.property(SETUPS, (setup) => void play(setup, check)),
    { seed: 18, numRuns: 40 },
  );
const count = (events: Event[], species: number, method: Event["method"]) =>
  events.filter((one) => one.species === species && one.method === method).length;

it("keeps one critter to a square", () =>
  always(({ animals, food }) => {
    const squares = animals.filter(({ alive }) => alive).map(({ square }) => square);
    expect(new Set(squares.filter((one) => one >= 0 && one < food.length)).size).toBe(
      squares.length,
    );
  }));

it("has a population of births less deaths", () =>
  always(({ animals, tallies }, events) =>
    tallies.forEach(({ alive }, species) => {
      expect(alive).toBe(count(events, species, "born") - count(events, species, LOSE));
      expect(animals.filter((one) => one.alive && one.species === species)).toHaveLength(alive);
    }),
  ));

it("counts each kill and each meal once", () =>
  always(({ tallies }, events) => {
    const meals = events.filter(({ answer }) => answer === 1);
    tallies.forEach(({ kills, food }, species) =>
      expect([kills, food]).toEqual([count(events, species, WIN), count(meals, species, EAT)]),
    );
    const dead = new Set(events.filter(({ method }) => method === LOSE).map(({ id }) => id));
    expect(tallies.reduce((sum, { kills }) => sum + kills, 0)).toBe(dead.size);
  }));

it("never moves a sleeper", () =>
  always((_, events) => {
    const asleep = new Set<number>();
    const movedAsleep = events.filter(({ id, method }) => {
      if (method === SLEEP) asleep.add(id);
      if (method === WAKEUP) asleep.delete(id);
      return method === MOVE && asleep.has(id);
    });
    expect(movedAsleep).toEqual([]);
  }));

it("lets each critter mate once", () =>
  always((_, events) => {
    const mates = events.filter(({ method }) => method === MATE).map(({ id }) => id);
    expect(new Set(mates).size).toBe(mates.length);
  }));

it("gives one history for one seed", () =>
  fc.assert(
    fc.property(SETUPS, (setup) => JSON.stringify(play(setup)) === JSON.stringify(play(setup))),
    { seed: 18, numRuns: 20 },
  ));
