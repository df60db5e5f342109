import { COLOR, type Getter, type Method, MOVE, type Shown } from "../../../species/api/methods";
import { defaultSignature, NO_PARAMETERS, type Signature } from "../../../species/api/signature";
import type { Structure } from "../../../species/checks/structure";
import type { Recording } from "../../../species/recording/recording";
import type { ActionName, HeadingName, NeighborName, SideName } from "../engine/view";

/** Every field that is present must hold. A list means any one of its items. */
export type Condition = { readonly [Side in SideName]?: readonly NeighborName[] } & {
  readonly [Side in SideName as `${Side}Threat`]?: boolean;
} & { readonly [Side in SideName as `${Side}Direction`]?: readonly HeadingName[] } & {
  readonly direction?: readonly HeadingName[];
  readonly infectCount?: { readonly atLeast?: number; readonly atMost?: number };
};

export interface Rule {
  /** Any one of these. With none, the rule always applies. */
  readonly when: readonly Condition[];
  /** A `cycle` of one action is a plain answer. It advances only when its own rule fires. */
  readonly kind: "cycle" | "oneOf";
  readonly actions: readonly ActionName[];
  /** One for each action of a `oneOf`. */
  readonly weights?: readonly number[];
}

/** How a colour or a text goes on over a critter's life. Only its moves count as time. */
export type Look =
  | { readonly kind: "constant"; readonly value: Shown }
  | { readonly kind: "flag"; readonly ifTrue: Shown; readonly ifFalse: Shown }
  /** One value for each list of constructor arguments. */
  | { readonly kind: "argument"; readonly values: readonly Shown[] }
  | { readonly kind: "cycle"; readonly values: readonly Shown[]; readonly every: number }
  | {
      readonly kind: "oneOf";
      readonly values: readonly Shown[];
      /** Infinity when it is drawn once, at birth. */
      readonly every: number;
      readonly repeats: "allowed" | "forbidden" | "either";
    }
  | {
      readonly kind: "afterInfecting";
      readonly first: Shown;
      readonly then: Shown;
      /** A critter is never told that it has infected: it can assume so, or wait for a sign. */
      readonly changes: "onAnswer" | "onSight" | "either";
    };

/** The instructor's own solution, which describes the methods that have no table. */
export interface SpeciesModel {
  readonly recording: Recording;
  readonly methods: readonly Method[];
  /** A choice that the model holds may also be one that never comes twice running. */
  readonly mayAvoidRepeats: boolean;
}

/** Whatever is left out is the student's choice. */
export interface Species {
  readonly name: string;
  /** The name of its constructor's boolean parameter, if it has one. */
  readonly flag?: string;
  /** For any other constructor than those two. */
  readonly signature?: Signature;
  readonly structure?: Structure;
  /** The aspects whose rules are kept out of a students' version. They are judged as if left open. */
  readonly withheld?: readonly string[];
  readonly model?: SpeciesModel;
  /** The first rule that applies gives the move. */
  readonly moves?: readonly Rule[];
  readonly color?: Look;
  readonly text?: Look;
  /** A free species that owes no originality. */
  readonly mayCopy?: true;
  /** Sequences of things in front that a handout works through, tried before all others. */
  readonly examples?: readonly (readonly NeighborName[])[];
}

export interface Described extends Species {
  readonly moves: readonly Rule[];
}

export function isDescribed(species: Species): species is Described {
  return species.moves !== undefined;
}

export function hasModelMoves(
  species: Species,
): species is Species & { readonly model: SpeciesModel } {
  return species.model?.methods.includes(MOVE) === true;
}

/** Nothing here says how it moves. */
export function isFree(species: Species): boolean {
  return !isDescribed(species) && !hasModelMoves(species);
}

/** The student decides how it moves. */
export function isInvented(species: Species): boolean {
  return isFree(species) && !species.withheld?.includes("moves");
}

export function hasRandomRule({ moves = [] }: Species): boolean {
  return moves.some(({ kind }) => kind === "oneOf");
}

export function signatureOf({ signature, flag }: Species): Signature {
  return (
    signature ??
    (flag === undefined ? NO_PARAMETERS : defaultSignature([{ name: flag, type: "boolean" }], {}))
  );
}

export function lookOf(species: Species, getter: Getter): Look | undefined {
  return getter === COLOR ? species.color : species.text;
}

/** The two that come with every edition. */
export const SAMPLE_SPECIES: readonly Described[] = [
  {
    name: "FlyTrap",
    color: { kind: "constant", value: 0xff0000 },
    text: { kind: "constant", value: "T" },
    moves: [
      { when: [{ front: ["OTHER"] }], kind: "cycle", actions: ["INFECT"] },
      { when: [], kind: "cycle", actions: ["LEFT"] },
    ],
  },
  {
    name: "Food",
    color: { kind: "constant", value: 0x00ff00 },
    text: { kind: "constant", value: "F" },
    moves: [{ when: [], kind: "cycle", actions: ["INFECT"] }],
  },
];
