import { setImmediate } from "node:timers/promises";
import { subSeed } from "../../chance";
import { compileFailure, explainStop } from "../../grading/explanations";
import { buildAll } from "../../hosts/building";
import type { Program } from "../../hosts/host";
import type { Hosts } from "../../hosts/hosts";
import type { Submission } from "../../intake/submission";
import { UsageError } from "../../usage-error";
import { counted, listOf } from "../../wording";
import type { Settings } from "./assignment/settings";
import { declarationFault } from "./checks/constructor";
import { faultInWords, methodInWords } from "./checks/faults";
import type { EditionName } from "./engine/edition";
import type { World } from "./engine/world";
import { critterCatalogue, findSpecies } from "./finding";
import { LOOKS_UNLOGGED, replay } from "./hosted/replay";
import { worldsRequest } from "./hosted/requests";
import type { LiveHosts } from "./live/live-hosts";
import { LiveWorld } from "./live/live-world";
import { entrantsOf, type LivePlan, type Player } from "./live/plan";
import { standardAnimals } from "./scenarios/plan";
import { BIRTH, MOVE } from "./scenarios/scenario";
import type { Species } from "./species/description";
import { type Match, matchOf, playMatch } from "./species/match";

export interface SimulationPlan {
  /** By default, every standard animal, and the submission's free species if it has one. */
  readonly species?: readonly string[];
  readonly width?: number;
  readonly height?: number;
  readonly each?: number;
  readonly rounds?: number;
  readonly worlds?: number;
}

export interface Outcome {
  readonly edition: EditionName;
  readonly width: number;
  readonly height: number;
  readonly each: number;
  readonly rounds: number;
  readonly worlds: number;
  /** Of each species' count at the end, over the worlds. */
  readonly population: Readonly<Record<string, { readonly mean: number; readonly sd: number }>>;
}

/** A submission's species, by name. */
export type Students = ReadonlyMap<string, { species: Species; program: Program }>;

/** A host logs every move of a world, and the log must fit in its memory. */
export const MOST_HOSTED_MOVES = 4_000_000;

/** A host loads and compiles students' classes anew for each request, so worlds go in groups. */
const MOVES_A_GROUP = MOST_HOSTED_MOVES / 2;
const WORLDS_A_GROUP = 32;

export function movesOf({ each, entrants, rounds }: Match): number {
  return each * entrants.length * rounds;
}

/** How many batches' worth of processor time a student's species gets for a world. */
export function batchesFor(moves: number): number {
  return 1 + moves / 50_000;
}

/** Whether one host can play the whole world in one request, which is the fastest way. */
export function fitsOneRequest(match: Match, programs: readonly Program[]): boolean {
  const oneHost = programs.every(({ host }) => host === programs[0].host);
  return oneHost && movesOf(match) <= MOST_HOSTED_MOVES;
}

/** Builds the species that a submission has. One that it lacks is left to the reference. */
export async function studentsOf(
  settings: Settings,
  hosts: Hosts,
  submission: Submission,
  wanted?: readonly string[],
): Promise<Students> {
  if (submission.unreadable) throw new UsageError(submission.unreadable);
  const known = new Set(
    [...settings.species, ...standardAnimals(settings)].map(({ name }) => name),
  );
  const others = (wanted ?? []).filter((name) => !known.has(name)).map((name) => ({ name }));
  const catalogue = await critterCatalogue(submission, settings.species);
  const findings = [
    ...findSpecies(submission, catalogue, settings.species),
    ...others.flatMap((species) => {
      const lookup = catalogue.find(species.name);
      return lookup.kind === "found" ? [[species, lookup] as const] : [];
    }),
  ].filter(([{ name }]) => wanted?.includes(name) ?? true);
  const found = findings.flatMap(([species, finding]) => {
    if ("declaration" in finding) return [{ species, declaration: finding.declaration }];
    if (finding.verdict.status === "review") throw new UsageError(finding.verdict.message);
    return [];
  });
  if (found.length === 0)
    throw new UsageError(`${submission.id} holds none of the species to simulate.`);

  const builds = buildAll(
    hosts,
    catalogue,
    found.map(({ declaration }) => declaration),
  );
  const students = new Map<string, { species: Species; program: Program }>();
  for (const { species, declaration } of found) {
    const build = await builds.get(declaration);
    if (build?.kind !== "built") {
      const errors = build?.kind === "failed" ? build.errors : build ? [build.error] : [];
      throw new UsageError(compileFailure(species.name, errors).message);
    }
    const fault = declarationFault(build.program, species, settings.readings);
    if (fault) throw new UsageError(fault.message);
    students.set(species.name, { species, program: build.program });
  }
  return students;
}

/** Has the host play the worlds, and gives a function that replays them. */
async function playHosted(
  matches: readonly Match[],
  playing: readonly { species: Species; program: Program }[],
): Promise<() => World[]> {
  const hosted = playing.map(({ species, program }) => ({
    program,
    flagged: species.flag !== undefined,
    unasked: 0,
    unlogged: LOOKS_UNLOGGED,
  }));
  const [{ edition, each }] = matches;
  const outcome = await playing[0].program.host.run({
    ...worldsRequest(hosted, matches),
    batches: matches.length * batchesFor(movesOf(matches[0])),
  });
  if (outcome.kind === "stopped") {
    const { species, program } = playing[outcome.stop.batch % playing.length] ?? playing[0];
    const subject = methodInWords(species.name, outcome.stop.topic);
    throw new UsageError(
      explainStop(subject, outcome.stop, { file: program.declaration.file.path }).message,
    );
  }
  const logs = outcome.value;
  for (const { students } of logs) {
    playing.forEach(({ species }, index) => {
      for (const [step, fault] of students[index].faults) {
        if (step < 0) continue;
        const stage = { species, edition: edition.name, seed: "" };
        throw new UsageError(faultInWords(stage, step < each ? BIRTH : MOVE, fault).message);
      }
    });
  }
  return () => matches.map((match, index) => replay(match, hosted, logs[index]).world);
}

/** The host plays each group of worlds while the engine replays the group before. */
async function* hostedWorlds(
  count: number,
  matchAt: (index: number) => Match,
  playing: readonly { species: Species; program: Program }[],
): AsyncGenerator<World> {
  const fitting = Math.floor(MOVES_A_GROUP / movesOf(matchAt(0)));
  const size = Math.max(1, Math.min(fitting, WORLDS_A_GROUP));
  let replayed = (): World[] => [];
  // The first world is alone, so that code which is too slow is stopped as early as can be.
  for (let first = 0, end = 1; first < count; first = end, end = Math.min(end + size, count)) {
    const matches = Array.from({ length: end - first }, (_, index) => matchAt(first + index));
    const [next, worlds] = await Promise.all([
      playHosted(matches, playing),
      // The request leaves this process before the replay takes it up.
      setImmediate().then(replayed),
    ]);
    replayed = next;
    yield* worlds;
  }
  yield* replayed();
}

async function playLive(hosts: LiveHosts, plan: LivePlan, rounds: number): Promise<LiveWorld> {
  const world = new LiveWorld(hosts, plan);
  do {
    const problem = await world.play(rounds - Math.max(0, world.round));
    if (problem && (problem.fatal || problem.question <= MOVE))
      throw new UsageError(problem.message);
  } while (world.round < rounds);
  return world;
}

function spreadOf(counts: readonly number[]): { mean: number; sd: number } {
  const mean = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const squares = counts.reduce((sum, count) => sum + (count - mean) ** 2, 0);
  const rounded = (value: number): number => Math.round(value * 1000) / 1000;
  return { mean: rounded(mean), sd: rounded(Math.sqrt(squares / Math.max(1, counts.length - 1))) };
}

export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new UsageError(
    `${name} must be a whole number from ${least} to ${counted(most)}, not ${value}.`,
  );
}

export async function runSimulation(
  settings: Settings,
  plan: SimulationPlan,
  seed: string,
  students: Students = new Map(),
  live?: LiveHosts,
): Promise<Outcome> {
  const { edition, grid } = settings;
  const {
    width = grid.width,
    height = grid.height,
    each = grid.each,
    rounds = 200,
    worlds = 1,
  } = plan;
  checkWhole("The width", width, 1, 1000);
  checkWhole("The height", height, 1, 1000);
  checkWhole("The number of each species", each, 1, 1_000_000);
  checkWhole("The number of rounds", rounds, 0, 1_000_000_000);
  checkWhole("The number of worlds", worlds, 1, 10_000_000);
  const standard = standardAnimals(settings);
  const known = [...new Set([...standard.map(({ name }) => name), ...students.keys()])];
  const names = plan.species ?? known;
  const players = names.map((name, index): Player => {
    if (names.indexOf(name) !== index) throw new UsageError(`${name} is listed twice.`);
    const student = students.get(name);
    if (student) return student;
    const species = standard.find((animal) => animal.name === name);
    if (species) return { species };
    throw new UsageError(
      `There is no species "${name}" to simulate. Choose from ${listOf(known)}, or take it from a submission with --from.`,
    );
  });
  if (names.length === 0) throw new UsageError("Name at least one species.");
  if (names.length * each > width * height) {
    throw new UsageError(
      `${counted(names.length * each, "critter")} do not fit in a world of ${width}x${height}.`,
    );
  }

  const playing = names.flatMap((name) => students.get(name) ?? []);
  const counts = names.map((): number[] => []);
  const programs = playing.map(({ program }) => program);
  const entrants = entrantsOf(players);
  const setting = { edition, width, height, each, rounds };
  const seedAt = (index: number): string => subSeed(seed, "world", index);
  const matchAt = (index: number): Match => matchOf(setting, entrants, seedAt(index));
  const tally = (world: World | LiveWorld): void =>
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
  return { edition: edition.name, width, height, each, rounds, worlds, population };
}
