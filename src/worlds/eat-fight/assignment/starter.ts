import { typeScriptApi } from "../../../scaffold/api-files";
import { template } from "../../../scaffold/files";
import {
  isMarkedAsSupplied,
  javaSourcesIn,
  markedAsSupplied,
  WINDOW_FOLDER,
} from "../../../scaffold/java-simulator";
import type { Language, SourceFile } from "../../../source/file";
import { argumentInWords, NO_PARAMETERS } from "../../../species/api/signature";
import {
  type ClassShape,
  classTemplate,
  superclassFiles,
} from "../../../species/assignment/class-template";
import { BASES, ENUMS } from "../family/family";
import { type Settings, type Species, STONE } from "../model/settings";
import { javaFolder, PACKAGE } from "../remote/host-bindings";

type Texts = Record<string, string>;

function shapeOf({ name, recording, signature, structure }: Species): ClassShape {
  return { name, signature: recording?.signature ?? signature ?? NO_PARAMETERS, structure };
}

/** A class for the species that behaves as its superclass does. `all` are the assignment's species. */
export function speciesTemplate(
  species: Species,
  language: Language,
  all: readonly Species[],
): string {
  const name = `eat-fight/species.${language === "java" ? "java" : "ts"}.txt`;
  return classTemplate(name, shapeOf(species), all.map(shapeOf), { bases: BASES, enums: ENUMS });
}

/** The host's own engine, the window, and the class that joins them. */
function simulatorSources(): Texts {
  return javaSourcesIn([javaFolder("starter"), javaFolder("engine"), WINDOW_FOLDER]);
}

let paths: string[] | undefined;

export function isSupplied(file: SourceFile): boolean {
  return isMarkedAsSupplied(
    file,
    () => (paths ??= ["CritterMain.java", "CritterFrame.java", ...Object.keys(simulatorSources())]),
  );
}

function javaFiles({
  grid: { width, height, each },
  species,
  rules: { sleep, mating, score },
}: Settings): Texts {
  const names = new Set([...species.map(({ name }) => name), STONE.name]);
  const count = Math.min(each, Math.floor((width * height) / names.size));
  const lines = [...names].map((name) => `        frame.add(${count}, ${name}.class);`);
  return markedAsSupplied({
    "CritterMain.java": template("eat-fight/CritterMain.java.txt", {
      width,
      height,
      species: lines.join("\n"),
    }),
    "CritterFrame.java": template("eat-fight/CritterFrame.java.txt", {
      rules: [sleep.afterMeals, sleep.least, sleep.most, mating.rounds].join(", "),
      points: [score.alive, score.kills, score.food].join(", "),
    }),
    ...simulatorSources(),
  });
}

function typeScriptFiles({ species: [first] }: Settings): Texts {
  const {
    name,
    signature: { parameters, argumentLists },
  } = shapeOf(first);
  const argument = parameters
    .map((one, at) => argumentInWords(argumentLists[0][at], one))
    .join(", ");
  const types = parameters.some(({ type }) => type === "Color") ? "Color, " : "";
  return {
    ...typeScriptApi(PACKAGE),
    [`tests/${name}.test.ts`]: template("eat-fight/sample.test.ts.txt", { name, argument, types }),
  };
}

/** A class for each species that behaves as a plain `Critter` does, and what runs those classes. */
export function starterOf(settings: Settings, language: "java" | "typescript"): Texts {
  const java = language === "java";
  const files = java ? javaFiles(settings) : typeScriptFiles(settings);
  for (const species of settings.species)
    files[`${species.name}.${java ? "java" : "ts"}`] = speciesTemplate(
      species,
      language,
      settings.species,
    );
  const superclasses = Object.entries(superclassFiles(settings.species.map(shapeOf), BASES, java));
  for (const [name, text] of superclasses)
    files[name] = text.replace('"critter-grader"', `"${PACKAGE}"`);
  return files;
}
