import fc from "fast-check";
import { HostError } from "../../../../src/hosts/fault";
import { Hosts } from "../../../../src/hosts/hosts";
import { readSubmission } from "../../../../src/intake/single";
import { assignmentOf } from "../../../../src/library/grading";
import { NO_PARAMETERS } from "../../../../src/species/api/signature";
import { EDITION_NAMES, EDITIONS } from "../../../../src/worlds/critters/engine/edition";
import { matchOf, playMatch } from "../../../../src/worlds/critters/model/match";
import { compileRules } from "../../../../src/worlds/critters/model/rule-table";
import { standardAnimals } from "../../../../src/worlds/critters/model/settings";
import { LOOKS_UNLOGGED, replay } from "../../../../src/worlds/critters/remote/replay";
import { worldsRequest } from "../../../../src/worlds/critters/remote/worlds-request";
import { runSimulation } from "../../../../src/worlds/critters/simulation/simulate";
import { buildSubmittedSpecies } from "../../../../src/worlds/critters/simulation/submitted-species";
import { ROOT } from "../../../support/fixtures";

const { task, limits } = assignmentOf({ assignment: "critters-2009" });
const hosts = new Hosts(task.hostBindings, limits);
afterAll(() => hosts.close());

const animals = standardAnimals(task.settings);
const described = animals.map(({ flag, moves }) => ({
  argumentLists: flag ? 2 : 1,
  ruleTable: compileRules(moves),
}));
const OWN = ["Lion", "Tiger"];
const mixed = described.map((one, index) =>
  OWN.includes(animals[index].name) ? { argumentLists: 1 } : one,
);

describe.each(["java", "typescript"])("the %s host", (language) => {
  let students, species, host;
  beforeAll(async () => {
    const submission = await readSubmission(`${ROOT}/student-submissions/all-correct-${language}`);
    students = await buildSubmittedSpecies(task.settings, hosts, submission, OWN);
    const programs = OWN.map((name) => students.get(name).program);
    species = programs.map((program) => ({
      program,
      signature: NO_PARAMETERS,
      uncalled: 0,
      unlogged: LOOKS_UNLOGGED,
    }));
    host = programs[0].host;
  });

  it("gives a seed the history that the engine gives it with the reference species", async () => {
    const settings = fc.record({
      edition: fc.constantFrom(...EDITION_NAMES.map((name) => EDITIONS[name])),
      width: fc.integer({ min: 7, max: 30 }),
      height: fc.integer({ min: 7, max: 20 }),
      each: fc.integer({ min: 1, max: 9 }),
      rounds: fc.integer({ min: 0, max: 120 }),
    });
    const property = fc.asyncProperty(settings, fc.string(), async (setting, seed) => {
      const match = matchOf(setting, mixed, seed);
      const [log] = (await host.run(worldsRequest(species, [match]))).value;
      const reference = playMatch(matchOf(setting, described, seed));
      expect(log.digest).toBe(reference.digest);
      expect(replay(match, species, log).world.critters()).toEqual(reference.critters());
    });
    await fc.assert(property, { seed: 9, numRuns: 30 });
  });

  it("gives many worlds, played in groups, the outcome of the reference species", async () => {
    const plan = { width: 8, height: 8, each: 3, rounds: 10, worlds: 35 };
    const reference = await runSimulation(task.settings, plan, "s");
    expect(await runSimulation(task.settings, plan, "s", students)).toEqual(reference);
  });

  it("is not believed when its log does not fit the world", async () => {
    const match = matchOf(
      { edition: EDITIONS.threat, width: 9, height: 9, each: 5, rounds: 20 },
      mixed,
      "s",
    );
    const [log] = (await host.run(worldsRequest(species, [match]))).value;
    log.students[0].answers[7] ^= 1;
    expect(() => replay(match, species, log)).toThrow(HostError);
  });
});
