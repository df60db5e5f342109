import { Hosts } from "../../../../../src/hosts/hosts";
import { readSubmission } from "../../../../../src/intake/single";
import { assignmentOf } from "../../../../../src/library/grading";
import { NO_PARAMETERS } from "../../../../../src/species/api/signature";
import { EDITION_NAMES, EDITIONS } from "../../../../../src/worlds/critters/engine/edition";
import { matchOf } from "../../../../../src/worlds/critters/model/match";
import { standardAnimals } from "../../../../../src/worlds/critters/model/settings";
import { LOOKS_UNLOGGED, replay } from "../../../../../src/worlds/critters/remote/replay";
import { worldsRequest } from "../../../../../src/worlds/critters/remote/worlds-request";
import {
  LiveHosts,
  WHOLE_ROUNDS,
} from "../../../../../src/worlds/critters/simulation/live/live-hosts";
import { LiveWorld } from "../../../../../src/worlds/critters/simulation/live/live-world";
import type { Round } from "../../../../../src/worlds/critters/simulation/live/round";
import {
  entrantsOf,
  type Participant,
} from "../../../../../src/worlds/critters/simulation/live/setup";
import { buildSubmittedSpecies } from "../../../../../src/worlds/critters/simulation/submitted-species";
import type { CritterTask } from "../../../../../src/worlds/critters/world";
import { folderWith } from "../../../../support/command";

const { task, limits } = assignmentOf({ assignment: "critters-2009" });
const { settings } = task as CritterTask;
const hosts = new Hosts(task.hostBindings, limits);
const live = new LiveHosts({ ...limits, callSeconds: 0.4 });
const animals = standardAnimals(settings).map((species) => ({ species }));
const small = { edition: settings.edition, width: 16, height: 12, each: 10, seed: "live" };

async function husky(files: Record<string, string>): Promise<Required<Participant>> {
  const submission = await readSubmission(folderWith(files));
  return (await buildSubmittedSpecies(settings, hosts, submission, ["Husky"])).get("Husky")!;
}

// Every call changes shared state or draws, so any question out of order changes the history.
const JAVA = `public class Husky extends Critter {
  static int count;
  public Husky() { count = (count * 3 + 1) % 1000; }
  public String toString() { return "n" + (count++ % 3); }
  public Action getMove(CritterInfo info) {
    count += Math.random() < 0.5 ? 1 : 2;
    if (info.getFront() == Neighbor.OTHER) return Action.INFECT;
    return count % 3 == 0 ? Action.LEFT : Action.HOP;
  }
}`;
const SCRIPT = `import { Action, Critter, Neighbor } from "critter-grader";
let count = 0;
export class Husky extends Critter {
  constructor() { super(); count = (count * 3 + 1) % 1000; }
  toString() { return "n" + (count++ % 3); }
  getMove(info) {
    count += Math.random() < 0.5 ? 1 : 2;
    if (info.getFront() === Neighbor.OTHER) return Action.INFECT;
    return count % 3 === 0 ? Action.LEFT : Action.HOP;
  }
}`;

let java: Required<Participant>;
let script: Required<Participant>;
beforeAll(async () => {
  [java, script] = await Promise.all([
    husky({ "Husky.java": JAVA }),
    husky({ "Husky.ts": SCRIPT }),
  ]);
}, 120_000);
afterAll(() => Promise.all([hosts.close(), live.close()]));

async function historyOf(world: LiveWorld, rounds: number) {
  const history: Round[] = [];
  await world.play(rounds, (round) => history.push(round));
  return history;
}

describe("a live world", () => {
  it.each(EDITION_NAMES)(
    "in two languages has the history of one host's %s world",
    async (name) => {
      const setting = { ...small, edition: EDITIONS[name], rounds: 40 };
      const players = [...animals, java, script];
      const match = matchOf(setting, entrantsOf(players), small.seed);
      const hosted = { ...java, signature: NO_PARAMETERS, uncalled: 0, unlogged: LOOKS_UNLOGGED };
      const outcome = await java.program.host.run(worldsRequest([hosted, hosted], [match]));
      if (outcome.kind !== "answered") throw new Error("The host was stopped.");
      const expected = replay(match, [hosted, hosted], outcome.value[0]).world;

      const world = new LiveWorld(live, { ...setting, players });
      await world.play(15);
      await world.play(25);
      expect([world.digest, world.population()]).toEqual([expected.digest, expected.population()]);
    },
  );

  it.each(EDITION_NAMES)(
    "in Java alone has one %s history, by whole rounds or by questions",
    async (name) => {
      const plan = { ...small, edition: EDITIONS[name], players: [java, ...animals, java] };
      // Only questions keep each species' time apart.
      const asked = await historyOf(new LiveWorld(live, { ...plan, seconds: 1000 }), 15);
      const world = new LiveWorld(live, plan);
      const messages = jest.spyOn(await live.host("java", WHOLE_ROUNDS), "run");
      const before = await historyOf(world, 7);
      expect(messages).toHaveBeenCalledTimes(8);
      messages.mockRestore();
      await new LiveWorld(live, { ...plan, seed: "another" }).play(1);
      expect(JSON.stringify([...before, ...(await historyOf(world, 8))])).toBe(
        JSON.stringify(asked),
      );
    },
  );

  it("reports births, turns, colours and texts", async () => {
    const world = new LiveWorld(live, { ...small, players: [animals[1], script], each: [2, 3] });
    const [first, second] = await historyOf(world, 1);
    expect(first.births.map(({ species }) => species)).toEqual([0, 0, 1, 1, 1]);
    expect(first.critters.map(({ text }) => text)).toEqual(["L", "L", "n1", "n2", "n0"]);
    expect(first.critters[0].color).toBe(0xff0000);
    // Slot 1 infects slot 4, which has not moved yet and so misses its turn.
    expect(second.turns.map(({ slot }) => slot)).toEqual([3, 1, 2, 0]);
    expect(second.births).toEqual([{ slot: 4, species: 0, argumentList: 0, after: 2 }]);
  });

  it("plays again from the seed when its hosts no longer hold it", async () => {
    const plan = { ...small, players: [...animals, java, script] };
    const whole = await historyOf(new LiveWorld(live, plan), 12);
    const world = new LiveWorld(live, plan);
    const before = await historyOf(world, 6);
    await new LiveWorld(live, { ...plan, seed: "another" }).play(1);
    expect([...before, ...(await historyOf(world, 6))]).toEqual(whole);
  });

  it("pauses at an exception with the student's line, and can go on", async () => {
    const source = JAVA.replace("count += ", "if (++moves == 25) count /= 0;\n count += ");
    const thrower = await husky({ "Husky.java": source.replace("int count", "int count, moves") });
    const world = new LiveWorld(live, { ...small, players: [thrower] });
    const at = { file: "Husky.java", line: 6 };
    expect(await world.play(10)).toMatchObject({ round: 3, species: 0, fatal: false, at });
    expect(await world.play(2)).toBeUndefined();
    expect(world.round).toBe(5);
  });

  it("ends at a hang, and names the species", async () => {
    const hanger = await husky({ "Husky.ts": SCRIPT.replace("count += ", "for (;;); count += ") });
    const world = new LiveWorld(live, { ...small, players: [script, hanger] });
    const problem = await world.play(10);
    expect(problem).toMatchObject({ round: 1, species: 1, fatal: true, diagnosis: "hangs" });
    expect(await world.play(1)).toBe(problem);
  });
});
