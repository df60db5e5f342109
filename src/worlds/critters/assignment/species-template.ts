import type { Declaration } from "../../../source/declaration";
import type { Language } from "../../../source/file";
import {
  type ClassShape,
  classTemplate,
  isSameClass,
} from "../../../species/assignment/class-template";
import { BASES, ENUMS } from "../family/family";
import { signatureOf, type Species } from "../model/description";

export function shapeOf(species: Species): ClassShape {
  return { name: species.name, signature: signatureOf(species), structure: species.structure };
}

/** A class for the species that behaves as its superclass does. `all` are the assignment's species. */
export function speciesTemplate(
  species: Species,
  language: Language,
  all: readonly Species[],
): string {
  const name = `critters/species.${language === "java" ? "java" : "ts"}.txt`;
  return classTemplate(name, shapeOf(species), all.map(shapeOf), { bases: BASES, enums: ENUMS });
}

/** Whether the student has not begun this species. */
export function isStillTemplate(
  { file }: Declaration,
  species: Species,
  all: readonly Species[],
): boolean {
  return (
    (species.structure !== undefined || /super\s*\.\s*getMove/.test(file.text)) &&
    isSameClass(file, speciesTemplate(species, file.language, all))
  );
}
