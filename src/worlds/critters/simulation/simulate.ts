import { subSeed } from "../../../chance";
import {
  type SimulationOptions,
  type SimulationResult,
  spreadOf,
} from "../../../grading/simulation";
import type { RunSettings } from "../../../grading/world";
import { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { MOVE } from "../../../species/api/methods";
import { UsageError } from "../../../usage-error";
import { listOf } from "../../../wording";
import { checkFit, checkSizes } from "../../../world-sizes";
import { settingsFor } from "../edition-lookup";
import type { Simulator } from "../engine/simulator";
import { type Match, matchOf, playMatch } from "../model/match";
import { type Settings, standardAnimals } from "../model/settings";
import { hostBindingsFor } from "../remote/host-bindings";
import { LiveHosts } from "./live/live-hosts";
import { LiveWorld } from "./live/live-world";
import { entrantsOf, type Participant, type WorldSetup } from "./live/setup";
import {
  buildSubmittedSpecies,
  needsAllEditions,
  type SubmittedSpecies,
} from "./submitted-species";
import { fitsOneRequest, hostedWorlds } from "./whole-worlds";

async function playLive(hosts: LiveHosts, setup: WorldSetup, rounds: number): Promise<LiveWorld> {
  const world = new LiveWorld(hosts, setup);
  do {
    const problem = await world.play(rounds - Math.max(0, world.round));
    if (problem && (problem.fatal || problem.method <= MOVE)) throw new UsageError(problem.message);
  } while (world.round < rounds);
  return world;
}

export async function runSimulation(
  settings: Settings,
  options: SimulationOptions,
  seed: string,
  students: SubmittedSpecies = new Map(),
  live?: LiveHosts,
): Promise<SimulationResult> {
  const { edition, grid } = settings;
  const {
    width = grid.width,
    height = grid.height,
    each = grid.each,
    rounds = 200,
    worlds = 1,
  } = options;
  const sizes = { width, height, each, rounds, worlds };
  checkSizes(sizes, 10_000_000);
  const standard = standardAnimals(settings);
  const known = [...new Set([...standard.map(({ name }) => name), ...students.keys()])];
  const names = options.species ?? known;
  const players = names.map((name, index): Participant => {
    if (names.indexOf(name) !== index) throw new UsageError(`${name} is listed twice.`);
    const student = students.get(name);
    if (student)
      return { ...student, allEditions: needsAllEditions(student.program, student.calls, edition) };
    const species = standard.find((animal) => animal.name === name);
    if (species) return { species };
    throw new UsageError(
      `There is no species "${name}" to simulate. Choose from ${listOf(known)}, or take it from a submission with --from.`,
    );
  });
  if (names.length === 0) throw new UsageError("Name at least one species.");
  checkFit(names.length * each, sizes);

  const playing = names.flatMap((name) => students.get(name) ?? []);
  const counts = names.map((): number[] => []);
  const programs = playing.map(({ program }) => program);
  const entrants = entrantsOf(players);
  const setting = { edition, width, height, each, rounds };
  const seedAt = (index: number): string => subSeed(seed, "world", index);
  const matchAt = (index: number): Match => matchOf(setting, entrants, seedAt(index));
  const tally = (world: Simulator | LiveWorld): void =>
    world.population().forEach((count, species) => counts[species].push(count));
  if (playing.length === 0) {
    for (let index = 0; index < worlds; index++) tally(playMatch(matchAt(index)));
  } else if (fitsOneRequest(matchAt(0), programs)) {
    for await (const world of hostedWorlds(worlds, matchAt, playing)) tally(world);
  } else {
    if (!live) throw new Error("A long world, or one in two languages, needs live hosts.");
    for (let index = 0; index < worlds; index++) {
      tally(await playLive(live, { ...setting, players, seed: seedAt(index) }, rounds));
    }
  }
  const population = Object.fromEntries(
    names.map((name, index) => [name, spreadOf(counts[index])]),
  );
  return { edition: edition.name, ...sizes, population };
}

export async function simulate(
  settings: Settings,
  followsCode: boolean,
  { seed, limits }: RunSettings,
  options: SimulationOptions,
  submission?: Submission,
): Promise<SimulationResult> {
  const hosts = new Hosts(hostBindingsFor(), limits);
  const live = new LiveHosts(limits);
  try {
    const students =
      submission && (await buildSubmittedSpecies(settings, hosts, submission, options.species));
    const calls = followsCode && students ? [...students.values()].flatMap((one) => one.calls) : [];
    return await runSimulation(settingsFor(settings, calls), options, seed, students, live);
  } finally {
    await Promise.all([hosts.close(), live.close()]);
  }
}
