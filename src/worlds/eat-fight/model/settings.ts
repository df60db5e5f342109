import { type Aspect, isAction } from "../../../species/api/methods";
import type { Signature } from "../../../species/api/signature";
import type { ConstructorReadings } from "../../../species/checks/constructor";
import type { Structure } from "../../../species/checks/structure";
import type { Recording } from "../../../species/recording/recording";
import { loadedModel } from "../../../species/recording/traits";
import type { Rules } from "../engine/rules";
import { STONE_RECORDING } from "./recordings";

export interface Species {
  readonly name: string;
  /** Absent for a free species, and for one whose actions are withheld. */
  readonly recording?: Recording;
  /** For one whose actions are withheld. */
  readonly signature?: Signature;
  /** The aspects whose rules are kept out of a students' version. They are judged as if left open. */
  readonly withheld?: readonly string[];
  readonly structure?: Structure;
  /** A free species that owes no originality. */
  readonly mayCopy?: boolean;
}

export type Recorded = Species & { readonly recording: Recording };

/** Where handouts can be read in two ways. */
export interface Readings extends ConstructorReadings {
  readonly randomRepeats: "allowed" | "either";
  readonly seedParameter: boolean;
}

/** An assignment of this world. It is plain JSON, so that a contest's shards can carry it. */
export interface Settings {
  readonly rules: Rules;
  readonly grid: { readonly width: number; readonly height: number; readonly each: number };
  readonly readings: Readings;
  readonly species: readonly Species[];
}

export const STONE: Recorded = { name: "Stone", recording: STONE_RECORDING };

export function isFree({ recording, signature }: Species): boolean {
  return recording === undefined && signature === undefined;
}

/** The species that can play with no student's code. */
export function standardAnimals({ species }: Settings): Recorded[] {
  const recorded = species.filter((one): one is Recorded => one.recording !== undefined);
  return species.some(({ name }) => name === STONE.name) ? recorded : [...recorded, STONE];
}

export function aspectsOf({ structure, recording, signature, withheld }: Species): Aspect[] {
  const first = [
    "compiles",
    "constructor",
    ...(structure ? ["structure"] : []),
    "color",
    "text",
    "moves",
    "eat",
    "fight",
  ];
  if (signature) return [...first, "world"];
  if (recording === undefined) return [...first, "world", "original", "creativity"];
  const isRandom =
    [...loadedModel(recording).traits.random].some(isAction) && !withheld?.includes("fairness");
  return [...first, ...(isRandom ? ["fairness"] : []), "steady", "world"];
}
