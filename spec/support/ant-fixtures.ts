import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { ROOT } from "./fixtures";

export const ANT_MODELS = path.join(ROOT, "fixtures/models/critters-ant");
const CORRECT = path.join(ROOT, "fixtures/critters-ant/correct");

export const CORRECT_SETS = [
  ANT_MODELS,
  ...readdirSync(CORRECT).map((name) => path.join(CORRECT, name)),
];

/** The source files of a folder, by name. */
export function sourcesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => /\.(java|[jt]s)$/.test(name));
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(path.join(folder, name), "utf8")]),
  );
}

const labels = parse(
  readFileSync(path.join(ROOT, "fixtures/critters-ant/faults.yaml"), "utf8"),
) as Record<string, { fails: string; says: string; edits: Record<string, string> }>;

/** Each has the faulty class, and for a Vulture the Bird that it extends. */
export const ANT_FAULTS = Object.entries(labels).map(([name, { fails, says, edits }]) => {
  const [species] = fails.split("/");
  const models = sourcesIn(ANT_MODELS);
  const text = Object.entries(edits).reduce((source, [from, to]) => {
    if (!source.includes(from))
      throw new Error(`${name} edits ${from}, which the model does not have.`);
    return source.replace(from, to);
  }, models[`${species}.java`]);
  const files = {
    ...(species === "Vulture" && { "Bird.java": models["Bird.java"] }),
    [`${species}.java`]: text,
  };
  return { name, species, fails, says, files };
});
