import { AssignmentProblem, type TaskOptions } from "../../../grading/world";
import { signatureWith } from "../../../species/api/arguments";
import { COLOR, MOVE, type Shown, TEXT } from "../../../species/api/methods";
import type { Signature } from "../../../species/api/signature";
import { COLORS } from "../../../species/api/values";
import { structureOf } from "../../../species/assignment/fields";
import type { NamedModel } from "../../../species/assignment/models";
import { speciesNameProblems } from "../../../species/assignment/names";
import type { Recording } from "../../../species/recording/recording";
import { loadedModel } from "../../../species/recording/traits";
import { UsageError } from "../../../usage-error";
import { listOf } from "../../../wording";
import { type Edition, EDITION_NAMES, EDITIONS } from "../engine/edition";
import { type ActionName, extrasOf } from "../engine/view";
import { ENUMS } from "../family/family";
import {
  type Condition,
  type Look,
  type Rule,
  signatureOf,
  type Species,
} from "../model/description";
import type { Settings } from "../model/settings";
import type { Fields, RuleFields, SpeciesFields } from "./fields";

type Path = readonly PropertyKey[];

function ruleOf(fields: RuleFields, edition: Edition, path: Path): Rule {
  const when = [fields.when ?? []].flat().map((condition) => {
    const entries = Object.entries(condition).map(([field, value]) => {
      const needed = Object.values(EDITIONS).find(({ extras }) =>
        extras.conditionKeys.includes(field),
      );
      if (needed && needed.name !== edition.name) {
        const problem = `${field} needs the ${needed.name} edition, and this is ${edition.name}. Change the edition, or the condition.`;
        throw new AssignmentProblem([...path, "when"], problem);
      }
      return [field, typeof value === "string" ? [value] : value];
    });
    return Object.fromEntries(entries) as Condition;
  });
  const { do: action, cycle, oneOf } = fields;
  if ([action, cycle, oneOf].filter(Boolean).length !== 1) {
    throw new AssignmentProblem(path, "A rule needs exactly one of do, cycle and oneOf.");
  }
  if (oneOf === undefined) return { when, kind: "cycle", actions: cycle ?? [action as ActionName] };
  const weights = new Map<ActionName, number>();
  const given = Array.isArray(oneOf)
    ? oneOf.map((one) => [one, 1] as const)
    : Object.entries(oneOf);
  for (const [one, weight] of given as [ActionName, number][]) {
    weights.set(one, (weights.get(one) ?? 0) + weight);
  }
  const actions = [...weights.keys()];
  if (actions.length === 0) throw new AssignmentProblem([...path, "oneOf"], "oneOf is empty.");
  if (actions.length === 1) return { when, kind: "cycle", actions };
  return { when, kind: "oneOf", actions, weights: [...weights.values()] };
}

function lookOf(
  given: SpeciesFields["text"],
  shown: (value: string) => Shown,
  readings: Fields["readings"],
  { parameters, argumentLists }: Signature,
  path: Path,
): Look | undefined {
  if (given === undefined) return undefined;
  if (typeof given === "string") return { kind: "constant", value: shown(given) };
  const only = (...keys: readonly string[]): boolean =>
    Object.keys(given).every((key) => keys.includes(key));
  const { ifTrue, ifFalse, cycle, oneOf, every, repeats, first, afterInfecting } = given;
  if (given.any && only("any")) return undefined;
  if (ifTrue !== undefined && ifFalse !== undefined && only("ifTrue", "ifFalse")) {
    const at = parameters.findIndex(({ type }) => type === "boolean");
    const values = argumentLists.map((list) => shown(list[at] ? ifTrue : ifFalse));
    return at < 0 || argumentLists.join(";") === "false;true"
      ? { kind: "flag", ifTrue: shown(ifTrue), ifFalse: shown(ifFalse) }
      : { kind: "argument", values };
  }
  if (given.argument && only("argument")) {
    const at = parameters.findIndex(({ name }) => name === given.argument);
    const isColor = path.at(-1) === "color";
    if (at < 0 || isColor !== (parameters[at].type === "Color")) {
      const kind = isColor ? "Color parameter" : "parameter, other than a Color,";
      throw new AssignmentProblem(
        [...path, "argument"],
        `The constructor has no ${kind} called ${given.argument}.`,
      );
    }
    return {
      kind: "argument",
      values: argumentLists.map((list) => (isColor ? Number(list[at]) : String(list[at]))),
    };
  }
  if (cycle && only("cycle", "every")) {
    return { kind: "cycle", values: cycle.map(shown), every: every ?? 1 };
  }
  if (oneOf && only("oneOf", "every", "repeats")) {
    const values = oneOf.map(shown);
    if (new Set(values).size < values.length) {
      throw new AssignmentProblem([...path, "oneOf"], "oneOf lists the same value twice.");
    }
    const schedule = { every: every ?? Infinity, repeats: repeats ?? readings.randomRepeats };
    return { kind: "oneOf", values, ...schedule };
  }
  if (first !== undefined && afterInfecting !== undefined && only("first", "afterInfecting")) {
    const changes = readings.infectionKnown;
    return { kind: "afterInfecting", first: shown(first), then: shown(afterInfecting), changes };
  }
  throw new AssignmentProblem(
    path,
    "Give a plain value, or one of { ifTrue, ifFalse }, { cycle, every }, { oneOf, every }, " +
      "{ first, afterInfecting }, { argument } and { any: true }.",
  );
}

function rgbOf(color: string): number {
  return COLORS.get(color) ?? parseInt(color.slice(1), 16);
}

/** Undefined for a constructor that takes nothing, or only the `flag`. */
function ownSignatureOf(
  fields: SpeciesFields,
  recording: Recording | undefined,
  path: Path,
): Signature | undefined {
  const { flag, parameters, arguments: lists } = fields;
  if (recording && parameters)
    throw new AssignmentProblem(
      [...path, "parameters"],
      "The model's constructor gives the parameters, so remove this.",
    );
  if (recording) return recording.signature;
  if (!parameters && !lists) return undefined;
  if (flag && parameters)
    throw new AssignmentProblem(
      path,
      "Give flag or parameters, and not both. flag: false takes back an inherited one.",
    );
  const declared = flag ? { [flag]: "boolean" } : parameters;
  try {
    return signatureWith(
      declared && Object.entries(declared).map(([name, type]) => ({ name, type })),
      lists,
      ENUMS,
    );
  } catch (error) {
    throw error instanceof UsageError
      ? new AssignmentProblem([...path, "arguments"], error.message)
      : error;
  }
}

/** Names that a student's class cannot have, or that check ids use for something else. */
const TAKEN = ["Critter", "CritterInfo", "Action", "Neighbor", "Direction", "Color", "style"];

/** Adds what is wrong to `problems`, and goes on, so that one run reports it all. */
function speciesOf(
  name: string,
  fields: SpeciesFields,
  { readings }: Fields,
  edition: Edition,
  recording: Recording | undefined,
  problems: AssignmentProblem[],
): Species {
  const path = ["species", name];
  const report = (message: string): void => {
    problems.push(new AssignmentProblem(path, message));
  };
  const attempt = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof AssignmentProblem)) throw error;
      problems.push(error);
      return undefined;
    }
  };
  const flag = fields.flag || undefined;
  const rules = fields.moves || undefined;
  if (TAKEN.includes(name)) report(`The name ${name} is taken. Choose another.`);
  if (rules && fields.free) {
    report(
      `${name} has both moves and free: true. Keep one: free: false or moves: false takes back an inherited one.`,
    );
  }
  if (!rules && !recording && fields.free === false)
    report(`${name} is not free, so it needs moves.`);
  const given = attempt(() => ownSignatureOf(fields, recording, path));
  const signature = signatureOf({ name, flag, signature: given });
  const color = attempt(() => lookOf(fields.color, rgbOf, readings, signature, [...path, "color"]));
  const text = attempt(() => lookOf(fields.text, String, readings, signature, [...path, "text"]));
  if (
    !signature.parameters.some(({ type }) => type === "boolean") &&
    (color?.kind === "flag" || text?.kind === "flag")
  ) {
    report(`${name} uses ifTrue, so it needs a flag, such as flag: polar.`);
  }
  const moves = rules?.flatMap(
    (rule, index) => attempt(() => ruleOf(rule, edition, [...path, "moves", index])) ?? [],
  );
  const { withheld } = fields;
  const untabled = [
    !rules && !fields.free && !withheld?.includes("moves") && MOVE,
    fields.color === undefined && !withheld?.includes("color") && COLOR,
    fields.text === undefined && !withheld?.includes("text") && TEXT,
  ] as const;
  const methods = untabled.filter((method) => method !== false);
  const model = recording && {
    recording,
    methods,
    mayAvoidRepeats: readings.randomRepeats !== "allowed",
  };
  const mayCopy = fields.original === false || undefined;
  return {
    name,
    flag,
    moves,
    color,
    text,
    examples: fields.examples,
    mayCopy,
    withheld,
    signature: given,
    structure: structureOf(fields),
    model,
  };
}

export function editionOf({ edition }: Fields, chosen: string | undefined): Edition {
  const rules = typeof edition === "string" ? { name: edition } : { ...edition };
  delete rules.followsCode;
  const own = { ...EDITIONS[rules.name], ...rules };
  if (chosen === undefined || chosen === own.name) return own;
  const name = EDITION_NAMES.find((known) => known === chosen);
  if (name) return EDITIONS[name];
  throw new UsageError(`There is no edition "${chosen}". Use ${listOf(EDITION_NAMES, "or")}.`);
}

/** Whether the file or the command says which edition the course uses. */
export function namesEdition({ edition }: Fields, overrides: TaskOptions): boolean {
  return overrides.edition !== undefined || typeof edition === "string" || !edition.followsCode;
}

/**
 * Whether the settings' edition is only a default, for work that calls no edition's own methods.
 * A rule or a model that reads an edition's extras can be followed in no other.
 */
export function editionFollowsCode(
  file: Fields,
  overrides: TaskOptions,
  { edition, species }: Settings,
): boolean {
  const conditions = species.flatMap(({ moves = [] }) => moves.flatMap(({ when }) => when));
  return (
    !namesEdition(file, overrides) &&
    !conditions.some((one) => edition.extras.conditionKeys.some((key) => key in one)) &&
    !species.some(({ model }) => model && editionNeededBy(model.recording))
  );
}

/** The edition whose extras the model reads, if it reads any. */
function editionNeededBy(recording: Recording): string | undefined {
  return extrasOf(loadedModel(recording).model.bitsRead) > 0 ? recording.settings[0] : undefined;
}

export function settingsOf(
  file: Fields,
  overrides: TaskOptions,
  models: ReadonlyMap<string, NamedModel> = new Map(),
): Settings {
  const needed = [...models].flatMap(([name, { recording }]) =>
    editionNeededBy(recording) ? [[name, recording.settings[0]]] : [],
  );
  const edition = editionOf(
    file,
    namesEdition(file, overrides) ? overrides.edition : needed.at(0)?.[1],
  );
  const problems: AssignmentProblem[] = [];
  const species = Object.entries(file.species).flatMap(([name, fields]) =>
    fields ? [speciesOf(name, fields, file, edition, models.get(name)?.recording, problems)] : [],
  );
  for (const [name, other] of needed.filter(([, one]) => one !== edition.name)) {
    const message = `${name}'s model needs the ${other} edition, and this is ${edition.name}.`;
    problems.push(new AssignmentProblem(["species", name], message));
  }
  problems.push(...speciesNameProblems(species.map(({ name }) => name)));
  if (problems.length > 0) throw new AggregateError(problems, problems[0].message);
  return { edition, grid: file.grid, readings: file.readings, species };
}
