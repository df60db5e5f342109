import type { Declaration } from "../../source/declaration";
import type { SourceFile } from "../../source/file";
import type { Aspect } from "../api/methods";
import type { FamilyName } from "./other-family";

export interface Named {
  readonly name: string;
}

/** An assignment's species, with what it takes to find them in a submission. */
export interface Roster<Species extends Named = Named> {
  readonly family: FamilyName;
  readonly species: readonly Species[];
  /** The classes that a species may extend. */
  readonly bases: readonly string[];
  /** The classes that a course hands out. */
  readonly framework: readonly string[];
  /** Names from the usual versions of the assignment, which are nobody's own creation. */
  readonly courseAnimals: RegExp;
  /** The methods that give a critter a behaviour of its own. */
  readonly actions: readonly string[];
  /** The free species need not be renamed. */
  readonly takesAnyName?: boolean;
  isFree(species: Species): boolean;
  aspectsOf(species: Species): readonly Aspect[];
  /** Whether the student has not begun this species. */
  isStillTemplate(declaration: Declaration, species: Species): boolean;
  /** Whether the file came with a starter. */
  isSupplied(file: SourceFile): boolean;
}
