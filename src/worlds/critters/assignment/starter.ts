import { typeScriptApi } from "../../../scaffold/api-files";
import type { Settings } from "../model/settings";
import { speciesTemplate } from "./species-template";
import { critterInfoOf } from "./supplied-files";

/** The package's own entry would bring the whole library's types along. */
const API = "dist/worlds/critters/api/critter.d.ts";

/** A class for each species that behaves as a plain `Critter` does. */
export function starterOf(
  settings: Settings,
  language: "java" | "typescript",
): Record<string, string> {
  const java = language === "java";
  const extension = java ? "java" : "ts";
  const files = java
    ? { "CritterInfo.java": critterInfoOf(settings.edition.name) }
    : typeScriptApi("critter-grader", API);
  for (const species of settings.species) {
    files[`${species.name}.${extension}`] = speciesTemplate(species, language);
  }
  return files;
}
