import { subSeed } from "../../../chance";
import type { ContestChoices, ContestRules } from "../../../contest/backend";
import type { Limits } from "../../../hosts/host";
import { settledChoices } from "../../../species/contest/choices";
import { EDITIONS } from "../engine/edition";
import { isInvented, SAMPLE_SPECIES, type Species } from "../model/description";
import { type Settings, standardAnimals } from "../model/settings";
import type { Participant, WorldSetup } from "../simulation/live/setup";

export interface CritterContestRules extends ContestRules {
  readonly settings: Settings;
  readonly limits: Limits;
}

/** Food, the weakest species, takes a seat that is empty or forfeited. */
const FILLER: Participant = { species: SAMPLE_SPECIES.filter(({ name }) => name === "Food")[0] };

export function rulesOf(
  given: Omit<CritterContestRules, keyof ContestChoices>,
  choices: ContestChoices,
): CritterContestRules {
  const { grid, species: all } = given.settings;
  const free = all.filter((one) => isInvented(one)).map(({ name }) => name);
  return { ...given, ...settledChoices(given.assignment, free, grid, choices) };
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
