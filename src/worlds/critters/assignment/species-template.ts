import { template } from "../../../scaffold/files";
import type { Declaration } from "../../../source/declaration";
import type { Language } from "../../../source/file";
import { TokenList } from "../../../source/tokens";
import type { Species } from "../model/description";

/** A class for the species that behaves as a plain `Critter` does. */
export function speciesTemplate({ name, flag }: Species, language: Language): string {
  const java = language === "java";
  const word = /^[A-Za-z_]\w*$/.test(flag ?? "") ? flag : "flag";
  const parameter = flag === undefined ? "" : java ? `boolean ${word}` : `${word}: boolean`;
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
