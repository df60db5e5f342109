import { typeScriptApi } from "../../../scaffold/api-files";
import { template } from "../../../scaffold/files";
import type { Settings } from "../model/settings";

/** The package's own entry would bring the whole library's types along. */
const API = "dist/worlds/critters/api/critter.d.ts";

/** A class for each species that behaves as a plain `Critter` does. */
export function starterOf(
  settings: Settings,
  language: "java" | "typescript",
): Record<string, string> {
  const java = language === "java";
  const extension = java ? "java" : "ts";
  const files = java ? {} : typeScriptApi("critter-grader", API);
  for (const { name, flag } of settings.species) {
    const word = /^[A-Za-z_]\w*$/.test(flag ?? "") ? flag : "flag";
    const parameter = flag === undefined ? "" : java ? `boolean ${word}` : `${word}: boolean`;
    files[`${name}.${extension}`] = template(`critters/species.${extension}.txt`, {
      name,
      parameter,
    });
  }
  return files;
}
