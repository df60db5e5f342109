import { subSeed } from "../../../chance";
import {
  type ScoredSimulation,
  type SimulationOptions,
  spreadOf,
} from "../../../grading/simulation";
import type { RunSettings } from "../../../grading/world";
import { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { UsageError } from "../../../usage-error";
import { listOf } from "../../../wording";
import { checkFit, checkSizes } from "../../../world-sizes";
import { EDITION, type Tally } from "../engine/rules";
import { type Match, matchOf, playMatch } from "../model/match";
import { type Settings, standardAnimals } from "../model/settings";
import { HOST_BINDINGS } from "../remote/host-bindings";
import { endOf, type Failure, logWorlds } from "./hosted-worlds";
import { entrantOf, isStudent, type Player, type StudentPlayer, submittedPlayers } from "./players";

async function studentsIn(
  settings: Settings,
  hosts: Hosts,
  submission: Submission,
  wanted?: readonly string[],
): Promise<readonly StudentPlayer[]> {
  if (submission.unreadable) throw new UsageError(submission.unreadable);
  const isWanted = ({ name }: { name: string }): boolean => wanted?.includes(name) ?? true;
  // A class that the assignment does not ask for plays as one more free species.
  const known = [...settings.species, ...standardAnimals(settings)].map(({ name }) => name);
  const others = (wanted ?? []).filter((name) => !known.includes(name)).map((name) => ({ name }));
  const species = [...settings.species.filter((one) => one.recording || isWanted(one)), ...others];
  const { players, faults } = await submittedPlayers({ ...settings, species }, hosts, submission);
  const fault = faults.find(isWanted);
  if (fault) throw new UsageError(fault.message);
  if (!players.some(isWanted))
    throw new UsageError(`${submission.id} holds none of the species to simulate.`);
  return players;
}

/** A student's species takes the place of the standard one. */
function playersNamed(available: readonly Player[], wanted?: readonly string[]): Player[] {
  const byName = new Map(available.map((player) => [player.name, player]));
  const names = wanted ?? [...byName.keys()];
  if (names.length === 0) throw new UsageError("Name at least one species.");
  return names.map((name, index) => {
    if (names.indexOf(name) !== index) throw new UsageError(`${name} is listed twice.`);
    const player = byName.get(name);
    if (player) return player;
    throw new UsageError(
      `There is no species "${name}" to simulate. Choose from ${listOf([...byName.keys()])}, or take it from a submission with --from.`,
    );
  });
}

function unlessFailed<Item>(outcome: Item[] | Failure): Item[] {
  if (Array.isArray(outcome)) return outcome;
  throw new UsageError(outcome.message);
}

async function talliesOf(players: readonly Player[], match: Match): Promise<Tally[]> {
  if (!players.some(isStudent)) return playMatch(match).tallies;
  const [log] = unlessFailed(await logWorlds(players, [match]));
  return unlessFailed(endOf(players, match, log));
}

export async function simulate(
  settings: Settings,
  { seed, limits }: RunSettings,
  options: SimulationOptions,
  submission?: Submission,
): Promise<ScoredSimulation> {
  const { grid, rules } = settings;
  const {
    width = grid.width,
    height = grid.height,
    each = grid.each,
    rounds = 200,
    worlds = 1,
  } = options;
  checkSizes({ width, height, each, rounds, worlds }, 10_000_000);
  const hosts = new Hosts(HOST_BINDINGS, limits);
  try {
    const students = submission
      ? await studentsIn(settings, hosts, submission, options.species)
      : [];
    const players = playersNamed([...standardAnimals(settings), ...students], options.species);
    checkFit(players.length * each, { width, height });
    const entrants = players.map((player) => entrantOf(player, each));
    const ends: Tally[][] = [];
    for (let index = 0; index < worlds; index++)
      ends.push(
        await talliesOf(
          players,
          matchOf({ rules, width, height, rounds }, entrants, subSeed(seed, "world", index)),
        ),
      );
    const species = players.map(({ name }) => name);
    const results = species.map((name, index) => {
      const [alive, kills, food] = (["alive", "kills", "food"] as const).map((key) =>
        spreadOf(ends.map((end) => end[index][key])),
      );
      return [name, { alive, kills, food }] as const;
    });
    return {
      edition: EDITION,
      width,
      height,
      species,
      each,
      rounds,
      worlds,
      results: Object.fromEntries(results),
    };
  } finally {
    await hosts.close();
  }
}
