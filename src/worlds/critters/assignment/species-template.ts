import { template } from "../../../scaffold/files";
import type { Declaration } from "../../../source/declaration";
import type { Language } from "../../../source/file";
import { TokenList } from "../../../source/tokens";
import { parametersInCode } from "../../../species/api/signature";
import { signatureOf, type Species } from "../model/description";

/** A class for the species that behaves as a plain `Critter` does. */
export function speciesTemplate(species: Species, language: Language): string {
  const { name } = species;
  const java = language === "java";
  const parameter = parametersInCode(signatureOf(species), java);
  return template(`critters/species.${java ? "java" : "ts"}.txt`, { name, parameter });
}

/** An editor may change imports, comments and layout on its own. */
function classCodeOf(text: string, language: Language): string {
  const words = new TokenList(text, language).all.map((token) => token.text);
  return words.slice(words.indexOf("class")).join(" ");
}

/** Whether the student has not begun this species. */
export function isStillTemplate({ file }: Declaration, species: Species): boolean {
  return (
    /super\s*\.\s*getMove/.test(file.text) &&
    classCodeOf(file.text, file.language) ===
      classCodeOf(speciesTemplate(species, file.language), file.language)
  );
}
