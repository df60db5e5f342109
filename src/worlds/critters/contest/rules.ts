import { subSeed } from "../../../chance";
import type { ContestFormat } from "../../../grading/contest-result";
import type { Limits } from "../../../hosts/host";
import { UsageError } from "../../../usage-error";
import { counted, listOf } from "../../../wording";
import type { Settings } from "../assignment/settings";
import type { LivePlan, Player } from "../simulation/live/plan";
import { standardAnimals } from "../generation/test-plan";
import { checkWhole } from "../simulation/simulate";
import { isDescribed, SAMPLE_SPECIES, type Species } from "../model/description";

export interface ContestPlan {
  /** By default `standard`: each entry alone against the standard animals. */
  readonly format?: ContestFormat;
  /** The free species that competes. By default, the assignment's first. */
  readonly species?: string;
  readonly width?: number;
  readonly height?: number;
  readonly each?: number;
  readonly rounds?: number;
  readonly worlds?: number;
}

/** All that decides a contest, except its entries. */
export interface Rules extends Required<ContestPlan> {
  readonly assignment: string;
  readonly seed: string;
  readonly settings: Settings;
  readonly limits: Limits;
}

const FORMATS: readonly ContestFormat[] = ["standard", "round-robin", "groups"];

/** Takes a seat that is empty or forfeited, as the feeblest rival that there is. */
const STAND_IN: Player = { species: SAMPLE_SPECIES.filter(({ name }) => name === "Food")[0] };

export function rulesOf(given: Omit<Rules, keyof ContestPlan>, plan: ContestPlan): Rules {
  const { grid, species: all } = given.settings;
  const free = all.filter((one) => !isDescribed(one)).map(({ name }) => name);
  if (free.length === 0) {
    throw new UsageError(`${given.assignment} has no free species, so nobody can enter a contest.`);
  }
  const { format = "standard", species = free[0], rounds = 1000, worlds = 10 } = plan;
  const { width = grid.width, height = grid.height, each = grid.each } = plan;
  if (!free.includes(species)) {
    throw new UsageError(`${species} is not a free species. Choose ${listOf(free, "or")}.`);
  }
  if (!FORMATS.includes(format)) {
    throw new UsageError(`There is no format "${format}". Use ${listOf(FORMATS, "or")}.`);
  }
  checkWhole("The width", width, 1, 1000);
  checkWhole("The height", height, 1, 1000);
  checkWhole("The number of each species", each, 1, 1_000_000);
  checkWhole("The number of rounds", rounds, 0, 1_000_000_000);
  checkWhole("The number of worlds", worlds, 1, 100_000);
  return { ...given, format, species, width, height, each, rounds, worlds };
}

/** Reads what `JSON.stringify` made of them. A look that never changes has Infinity in it. */
export function parseRules(text: string): Rules {
  return JSON.parse(text, (key, value: unknown) =>
    key === "every" && value === null ? Infinity : value,
  ) as Rules;
}

export function speciesOf({ settings, species }: Rules): Species {
  return settings.species.filter(({ name }) => name === species)[0];
}

function animalsOf({ settings, species }: Rules): Species[] {
  return standardAnimals(settings).filter(({ name }) => name !== species);
}

export function populationOf(rules: Rules, seats: number): number {
  return (animalsOf(rules).length + seats) * rules.each;
}

export function checkRoom(rules: Rules, seats: number): void {
  const { width, height } = rules;
  const critters = populationOf(rules, seats);
  if (critters <= width * height) return;
  throw new UsageError(
    `${counted(critters, "critter")} do not fit in a world of ${width}x${height}. Give a larger --size or a smaller --each.`,
  );
}

/** The standard animals, then the seats. It is the world that `simulate` plays first for `seed`. */
export function planOf(
  rules: Rules,
  seed: string,
  seats: readonly (Player | undefined)[],
): LivePlan & { readonly each: number } {
  const { settings, width, height, each } = rules;
  const animals = animalsOf(rules).map((species) => ({ species }));
  const players = [...animals, ...seats.map((player) => player ?? STAND_IN)];
  return {
    edition: settings.edition,
    width,
    height,
    each,
    players,
    seed: subSeed(seed, "world", 0),
  };
}
