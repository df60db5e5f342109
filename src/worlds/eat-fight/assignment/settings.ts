import { AssignmentProblem, type Origin, type TaskOptions } from "../../../grading/world";
import { signatureWith } from "../../../species/api/arguments";
import { structureOf } from "../../../species/assignment/fields";
import { modelsOf, modelSourcesOf, type NamedModel } from "../../../species/assignment/models";
import { speciesNameProblems } from "../../../species/assignment/names";
import { UsageError } from "../../../usage-error";
import { mentionsCallbacks } from "../checks/source-traits";
import { DIRECTIONS } from "../engine/numbers";
import { EDITION } from "../engine/rules";
import { ENUMS } from "../family/family";
import { callingIn, settingsFrom } from "../family/view";
import { withDirections, withFightsMerged } from "../model/recordings";
import type { Settings, Species } from "../model/settings";
import { FRAMEWORK } from "../remote/host-bindings";
import type { Fields, SpeciesFields } from "./fields";
import { opponentsFor } from "../model/opponents";

const TAKEN = ["Critter", "Direction", "Attack", "Color", "style"];

function speciesIn({ species }: Fields): (readonly [string, SpeciesFields])[] {
  return Object.entries(species).flatMap(([name, fields]) =>
    fields ? [[name, fields] as const] : [],
  );
}

/** `free: true` takes back an inherited recording. */
export function modelsIn(file: Fields, origin: Origin): Map<string, NamedModel> {
  const species = speciesIn(file).filter(([, { free }]) => !free);
  const sources = modelSourcesOf(species, origin);
  const isSupplied = (path: string): boolean => FRAMEWORK.includes(path.replace(/\.\w+$/, ""));
  const free = speciesIn(file).flatMap(([name, fields]) => (fields.free ? name : []));
  const files = sources.flatMap((source) =>
    source.files.filter(
      ({ path }) =>
        path === source.path ||
        !(isSupplied(path) || free.some((name) => path.startsWith(`${name}.`))),
    ),
  );
  const hasCallbacks = files.some(({ text }) => mentionsCallbacks(text));
  const settings = settingsFrom({ opponents: opponentsFor(files), hasCallbacks, mayStay: true });
  return modelsOf(species, sources, origin, "worlds/eat-fight/remote/record-main.js", settings);
}

function problemWith(
  name: string,
  { free, model, directions, withheld, parameters }: SpeciesFields,
  named?: NamedModel,
): string | undefined {
  if (TAKEN.includes(name)) return `The name ${name} is taken. Choose another.`;
  if (free && (model || directions))
    return `${name} is free, so it can have no ${model ? "model" : "directions"}.`;
  if (parameters && (free || named))
    return `${name}'s own constructor gives its parameters, so remove parameters.`;
  if (!free && !named && !withheld)
    return `${name} needs a model, such as model: ${name}.java, or else free: true.`;
  if (named && callingIn(named.recording.settings).opponents.length === 0)
    return `${name}'s recording is of the other family of critters.`;
  return undefined;
}

function speciesOf(name: string, fields: SpeciesFields, model?: NamedModel): Species {
  const { directions } = fields;
  const replacements = DIRECTIONS.map((one) => DIRECTIONS.indexOf(directions?.[one] ?? one));
  const merged = model && withFightsMerged(model.recording);
  const recording = merged && directions ? withDirections(merged, replacements) : merged;
  const declared = Object.entries(fields.parameters ?? {}).map(([parameter, type]) => ({
    name: parameter,
    type,
  }));
  const signature =
    model || fields.free ? undefined : signatureWith(declared, fields.arguments, ENUMS);
  return {
    name,
    recording,
    signature,
    withheld: fields.withheld,
    structure: structureOf(fields),
    mayCopy: fields.original === false,
  };
}

export function settingsOf(
  file: Fields,
  { edition = EDITION }: TaskOptions,
  models: ReadonlyMap<string, NamedModel>,
): Settings {
  if (edition !== EDITION)
    throw new UsageError(`The ${EDITION} world has no edition "${edition}". Leave out --edition.`);
  const { grid, sleep, mating, score, readings } = file;
  const all = speciesIn(file);
  const problems = [
    ...speciesNameProblems(all.map(([name]) => name)),
    ...all.flatMap(([name, fields]) => {
      const message = problemWith(name, fields, models.get(name));
      return message ? new AssignmentProblem(["species", name], message) : [];
    }),
  ];
  if (sleep.least > sleep.most)
    problems.push(
      new AssignmentProblem(["sleep"], `least is ${sleep.least}, so most cannot be ${sleep.most}.`),
    );
  if (problems.length > 0) throw new AggregateError(problems, problems[0].message);
  const species = all.map(([name, fields]) => speciesOf(name, fields, models.get(name)));
  return { rules: { sleep, mating, score }, grid, readings, species };
}
