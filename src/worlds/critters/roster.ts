import type { Roster } from "../../species/submission/roster";
import { isStillTemplate } from "./assignment/species-template";
import { isSupplied } from "./assignment/supplied-files";
import { BASES } from "./family/family";
import { aspectsOf } from "./model/aspects";
import { isInvented, type Species } from "./model/description";
import { FRAMEWORK } from "./remote/host-bindings";

export function rosterOf(all: readonly Species[]): Roster<Species> {
  return {
    family: "critters",
    species: all,
    bases: BASES,
    framework: FRAMEWORK,
    courseAnimals: /^(Bear|Lion|Tiger|WhiteTiger|Giant)$/,
    actions: ["getMove"],
    isFree: isInvented,
    aspectsOf,
    isStillTemplate: (declaration, species) => isStillTemplate(declaration, species, all),
    isSupplied,
  };
}
