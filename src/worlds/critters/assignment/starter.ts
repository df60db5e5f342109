import { typeScriptApi } from "../../../scaffold/api-files";
import { template } from "../../../scaffold/files";
import { markedAsSupplied } from "../../../scaffold/java-simulator";
import { argumentInWords } from "../../../species/api/signature";
import { superclassFiles } from "../../../species/assignment/class-template";
import { EDITION_NAMES } from "../engine/edition";
import { BASES } from "../family/family";
import { SAMPLE_SPECIES, signatureOf, type Species } from "../model/description";
import type { Settings } from "../model/settings";
import { shapeOf, speciesTemplate } from "./species-template";
import { critterInfoOf, simulatorSources } from "./supplied-files";

type Texts = Record<string, string>;

/** The package's own entry would bring the whole library's types along. */
const API = "dist/worlds/critters/api/critter.d.ts";

function mainOf({ grid, species }: Settings): string {
  const samples = SAMPLE_SPECIES.filter(({ name }) => !species.some((own) => own.name === name));
  const room = Math.floor((grid.width * grid.height) / (species.length + samples.length));
  const each = Math.max(1, Math.min(grid.each, room));
  const lines = (all: readonly Species[], start: string): string =>
    all.map(({ name }) => `        ${start}frame.add(${each}, ${name}.class);`).join("\n");
  const { width, height } = grid;
  return template("critters/CritterMain.java.txt", {
    width,
    height,
    own: lines(species, "// "),
    samples: lines(samples, ""),
  });
}

function frameOf({ edition }: Settings): string {
  const { name, orderByInfectCount, safeAfterHopOrBirth, infectPercent } = edition;
  const rules = [
    EDITION_NAMES.indexOf(name),
    orderByInfectCount,
    safeAfterHopOrBirth,
    infectPercent,
  ];
  return template("critters/CritterFrame.java.txt", { edition: name, rules: rules.join(", ") });
}

function javaFiles(settings: Settings): Texts {
  return {
    "CritterInfo.java": critterInfoOf(settings.edition.name),
    ...markedAsSupplied({
      "CritterMain.java": mainOf(settings),
      "CritterFrame.java": frameOf(settings),
      ...simulatorSources(),
    }),
  };
}

function typeScriptFiles({ species: [first] }: Settings): Texts {
  const [{ name }, { parameters, argumentLists }] = [first, signatureOf(first)];
  const argument = parameters
    .map((one, at) => argumentInWords(argumentLists[argumentLists.length - 1][at], one))
    .join(", ");
  const types = parameters.flatMap(({ type }) =>
    type === "Color" || type === "Direction" ? `${type}, ` : [],
  );
  return {
    ...typeScriptApi("critter-grader", API),
    [`tests/${name}.test.ts`]: template("critters/sample.test.ts.txt", {
      name,
      argument,
      types: [...new Set(types)].join(""),
    }),
  };
}

/** A class for each species that behaves as a plain `Critter` does, and what runs those classes. */
export function starterOf(settings: Settings, language: "java" | "typescript"): Texts {
  const [files, extension] =
    language === "java" ? [javaFiles(settings), "java"] : [typeScriptFiles(settings), "ts"];
  for (const species of settings.species) {
    files[`${species.name}.${extension}`] = speciesTemplate(species, language, settings.species);
  }
  return {
    ...files,
    ...superclassFiles(settings.species.map(shapeOf), BASES, language === "java"),
  };
}
