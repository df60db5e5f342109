import type { ConstructorReadings } from "../../../species/checks/constructor";
import type { Edition } from "../engine/edition";
import { isFree, SAMPLE_SPECIES, type Species } from "./description";

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** How many critters of each species a world starts with. */
  readonly each: number;
}

/** A critter assignment, with nothing left to interpret. */
export interface Settings {
  readonly edition: Edition;
  readonly grid: Grid;
  readonly readings: ConstructorReadings;
  readonly species: readonly Species[];
}

/** The species that the grader can play itself. */
export function standardAnimals({ species }: Settings): Species[] {
  const samples = SAMPLE_SPECIES.filter(({ name }) => !species.some((own) => own.name === name));
  return [...species.filter((one) => !isFree(one)), ...samples];
}
