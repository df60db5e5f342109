import { isSameClass } from "../../../species/assignment/class-template";
import type { Roster } from "../../../species/submission/roster";
import { BASES } from "../family/family";
import { aspectsOf, isFree, type Species } from "../model/settings";
import { FRAMEWORK } from "../remote/host-bindings";
import { isSupplied, speciesTemplate } from "./starter";

export function rosterOf(all: readonly Species[]): Roster<Species> {
  return {
    family: "eat-fight",
    species: all,
    bases: BASES,
    framework: FRAMEWORK,
    courseAnimals: /^(Ant|Bird|Hippo|Vulture)$/,
    actions: ["getMove", "eat", "fight"],
    takesAnyName: true,
    isFree,
    aspectsOf,
    isStillTemplate: ({ file }, species) =>
      (species.structure !== undefined || /super\s*\.\s*getMove/.test(file.text)) &&
      isSameClass(file, speciesTemplate(species, file.language, all)),
    isSupplied,
  };
}
