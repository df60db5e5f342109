import { subSeed } from "../../../chance";
import type { ContestChoices, ContestRules } from "../../../contest/backend";
import type { ContestFormat } from "../../../contest/result";
import type { Limits } from "../../../hosts/host";
import { UsageError } from "../../../usage-error";
import { listOf } from "../../../wording";
import { checkSizes } from "../../../world-sizes";
import { EDITIONS } from "../engine/edition";
import { isInvented, SAMPLE_SPECIES, type Species } from "../model/description";
import { type Settings, standardAnimals } from "../model/settings";
import type { Participant, WorldSetup } from "../simulation/live/setup";

export interface CritterContestRules extends ContestRules {
  readonly settings: Settings;
  readonly limits: Limits;
}

const FORMATS: readonly ContestFormat[] = ["standard", "round-robin", "groups"];

/** Food, the weakest species, takes a seat that is empty or forfeited. */
const FILLER: Participant = { species: SAMPLE_SPECIES.filter(({ name }) => name === "Food")[0] };

export function rulesOf(
  given: Omit<CritterContestRules, keyof ContestChoices>,
  choices: ContestChoices,
): CritterContestRules {
  const { grid, species: all } = given.settings;
  const free = all.filter((one) => isInvented(one)).map(({ name }) => name);
  if (free.length === 0) {
    throw new UsageError(`${given.assignment} has no free species, so nobody can enter a contest.`);
  }
  const { format = "standard", species = free[0], rounds = 1000, worlds = 10 } = choices;
  const { width = grid.width, height = grid.height, each = grid.each } = choices;
  if (!free.includes(species)) {
    throw new UsageError(`${species} is not a free species. Choose ${listOf(free, "or")}.`);
  }
  if (!FORMATS.includes(format)) {
    throw new UsageError(`There is no format "${format}". Use ${listOf(FORMATS, "or")}.`);
  }
  const sizes = { width, height, each, rounds, worlds };
  checkSizes(sizes, 100_000);
  return { ...given, format, species, ...sizes };
}

/** Reads rules from JSON, which stores the `every: Infinity` of a constant look as null. */
export function parseRules(text: string): CritterContestRules {
  const rules = JSON.parse(text, (key, value: unknown) =>
    key === "every" && value === null ? Infinity : value,
  ) as CritterContestRules;
  const { edition } = rules.settings;
  const { extras } = EDITIONS[edition.name];
  return { ...rules, settings: { ...rules.settings, edition: { ...edition, extras } } };
}

export function speciesOf({ settings, species }: CritterContestRules): Species {
  return settings.species.filter(({ name }) => name === species)[0];
}

function animalsOf({ settings, species }: CritterContestRules): Species[] {
  return standardAnimals(settings).filter(({ name }) => name !== species);
}

export function populationOf(rules: CritterContestRules, seats: number): number {
  return (animalsOf(rules).length + seats) * rules.each;
}

/** The standard animals, then the seats. It is the world that `simulate` plays first for `seed`. */
export function setupOf(
  rules: CritterContestRules,
  seed: string,
  seats: readonly (Participant | undefined)[],
): WorldSetup & { readonly each: number } {
  const { settings, width, height, each } = rules;
  const animals = animalsOf(rules).map((species) => ({ species }));
  const players = [...animals, ...seats.map((player) => player ?? FILLER)];
  return {
    edition: settings.edition,
    width,
    height,
    each,
    players,
    seed: subSeed(seed, "world", 0),
  };
}
