import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "../../package-root";
import { template } from "../../scaffold/files";
import type { Settings } from "./assignment/settings";
import { kitFor } from "./hosted/kit";

function javaApi({ edition }: Settings): Record<string, string> {
  const files = kitFor(edition.name).java.api.flatMap((folder) =>
    readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), "utf8")]),
  );
  return Object.fromEntries(files) as Record<string, string>;
}

/** The API's declarations and those that they import, for an editor with no package installed. */
function typeScriptApi(): Record<string, string> {
  const files: Record<string, string> = { "tsconfig.json": template("critters/tsconfig.json") };
  const modules = new Set([packagePath("dist/worlds/critters/api/critter")]);
  for (const module of modules) {
    const text = readFileSync(`${module}.d.ts`, "utf8");
    files[`types/${path.basename(module)}.d.ts`] = text.replace(/"(\.\.?\/.*?)"/g, (_, name) => {
      modules.add(path.resolve(path.dirname(module), String(name)));
      return `"./${path.basename(String(name))}"`;
    });
  }
  return files;
}

/** A class for each species that behaves as a plain `Critter` does, and the API beside them. */
export function starterOf(
  settings: Settings,
  language: "java" | "typescript",
): Record<string, string> {
  const java = language === "java";
  const extension = java ? "java" : "ts";
  const files = java ? javaApi(settings) : typeScriptApi();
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
