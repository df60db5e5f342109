import { type MethodDescription, methodsWith } from "../../../species/api/methods";
import type { Enums } from "../../../species/api/signature";
import type { Family, Simplifications, Views, ViewSpecification } from "../../../species/family";
import { changingSurroundings } from "../../../species/protocol/scenario";
import { callIn } from "../../../species/protocol/state-graph";
import { ATTACKS, CALLBACKS, CENTER, DIRECTIONS, FIGHT, FORFEIT } from "../engine/numbers";
import { freeLives, withDueCallbacks, withMovesBeforeFood } from "./order";
import {
  bitsBeyond,
  type Calling,
  OPPONENT,
  OTHER_OPPONENT,
  OTHER_PLACE,
  PLACE,
  PLACE_MASKS,
  settingsFrom,
} from "./view";
import { wordingOf } from "./wording";

/** The classes that a species may extend. */
export const BASES = ["Critter", "Stone"];

/** What a constructor can be given, which is never `CENTER`. */
export const ENUMS: Enums = { Direction: DIRECTIONS.slice(0, CENTER), Attack: ATTACKS };

export function methodsFor(hasCallbacks: boolean): MethodDescription[] {
  return methodsWith(
    {
      name: "getMove",
      aspect: "moves",
      answers: DIRECTIONS,
      anything: "any direction",
      inherited: CENTER,
    },
    {
      name: "eat",
      aspect: "eat",
      answers: ["false", "true"],
      anything: "true or false",
      inherited: 0,
    },
    {
      name: "fight",
      aspect: "fight",
      parameter: "String",
      answers: ATTACKS,
      anything: "any attack",
      inherited: FORFEIT,
    },
    ...CALLBACKS.map((name) => ({
      name,
      aspect: "world",
      answers: [""],
      anything: "nothing",
      inherited: 0,
      // A critter that has lost is dead, so no life can go on from there.
      onlyInWorlds: !hasCallbacks || name === "lose",
    })),
  );
}

/** A critter has no own state here, and every view is possible. */
const EVERY_VIEW: ViewSpecification = {
  starts: [0],
  topCount: Infinity,
  classesOf: ({ input }) => [{ input, rule: callIn(input).method }],
  after: () => 0,
};

function viewsOf(opponents: readonly string[], spared: number): Views {
  return {
    masks: [opponents.length - 1, ...PLACE_MASKS],
    after: () => 0,
    ownStateIn: () => 0,
    surroundingsIn: (view) => view,
    anyOwnState: () => 0,
    anySurroundings: (chance, method) =>
      (chance.below(PLACE + 16) & PLACE & ~spared) |
      (method === FIGHT ? chance.below(opponents.length) : 0),
    plainSurroundings: (method) => (method === FIGHT ? [0, 1] : [0]),
    specificationFor: (_, isFree) => (isFree ? freeLives(spared) : EVERY_VIEW),
    nearestExplored: (view, read) => view & ~(OTHER_OPPONENT | (read & PLACE ? OTHER_PLACE : 0)),
  };
}

const SIMPLIFICATIONS: Simplifications = {
  first: changingSurroundings((view) => view & OPPONENT),
  last: [OPPONENT | OTHER_OPPONENT, ...PLACE_MASKS].map((mask) =>
    changingSurroundings((view) => view & ~mask),
  ),
  spelledOut: withDueCallbacks,
};

/**
 * The critters that eat and fight, as the shared checks see them. `freeIn` is the grid of a species that has
 * no recording. Such a species is never outside that grid, and is offered food only after a move.
 */
export function familyOf(calling: Calling, freeIn?: { width: number; height: number }): Family {
  return {
    methods: methodsFor(calling.hasCallbacks),
    bases: BASES,
    enums: ENUMS,
    hasInfectCount: false,
    driverSettings: settingsFrom(calling),
    views: viewsOf(calling.opponents, freeIn ? bitsBeyond(freeIn) : 0),
    simplifications: { ...SIMPLIFICATIONS, ...(freeIn && { repaired: withMovesBeforeFood }) },
    wording: wordingOf(calling.opponents),
  };
}
