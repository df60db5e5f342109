import { methodsWith } from "../../../species/api/methods";
import type { Enums } from "../../../species/api/signature";
import type { Family } from "../../../species/family";
import type { Edition } from "../engine/edition";
import { ACTIONS, HEADINGS, LEFT, NEIGHBORS } from "../engine/view";
import { simplificationsOf, viewsOf } from "./views";
import { wordingOf } from "./wording";

export const METHODS = methodsWith({
  name: "getMove",
  aspect: "moves",
  parameter: "CritterInfo",
  answers: ACTIONS,
  anything: "any action",
  inherited: LEFT,
});

/** The classes that a species may extend. */
export const BASES = ["Critter", "Food", "FlyTrap"];

export const ENUMS: Enums = { Action: ACTIONS, Neighbor: NEIGHBORS, Direction: HEADINGS };

const families = new WeakMap<Edition, Family>();

/** The critters that hop, turn and infect, as the shared checks see them. */
export function familyOf(edition: Edition): Family {
  const family = families.get(edition) ?? {
    methods: METHODS,
    bases: BASES,
    enums: ENUMS,
    hasInfectCount: edition.extras.hasInfectCount,
    driverSettings: [edition.name],
    views: viewsOf(edition),
    simplifications: simplificationsOf(edition),
    wording: wordingOf(edition),
  };
  families.set(edition, family);
  return family;
}
