import { AssignmentProblem, type TaskOptions } from "../../../grading/world";
import { UsageError } from "../../../usage-error";
import { listOf } from "../../../wording";
import { type Edition, EDITION_NAMES, EDITIONS } from "../engine/edition";
import type { ActionName } from "../engine/view";
import { COLORS } from "../model/colors";
import type { Condition, Look, Rule, Shown, Species } from "../model/description";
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
  path: Path,
): Look | undefined {
  if (given === undefined) return undefined;
  if (typeof given === "string") return { kind: "constant", value: shown(given) };
  const only = (...keys: readonly string[]): boolean =>
    Object.keys(given).every((key) => keys.includes(key));
  const { ifTrue, ifFalse, cycle, oneOf, every, repeats, first, afterInfecting } = given;
  if (given.any && only("any")) return undefined;
  if (ifTrue !== undefined && ifFalse !== undefined && only("ifTrue", "ifFalse")) {
    return { kind: "flag", ifTrue: shown(ifTrue), ifFalse: shown(ifFalse) };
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
      "{ first, afterInfecting } and { any: true }.",
  );
}

function rgbOf(color: string): number {
  return COLORS.get(color) ?? parseInt(color.slice(1), 16);
}

/** Names that a student's class cannot have, or that check ids use for something else. */
const TAKEN = ["Critter", "CritterInfo", "Action", "Neighbor", "Direction", "Color", "style"];

/** Adds what is wrong to `problems`, and goes on, so that one run reports it all. */
function speciesOf(
  name: string,
  fields: SpeciesFields,
  { readings }: Fields,
  edition: Edition,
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
  if (!rules && fields.free === false) report(`${name} is not free, so it needs moves.`);
  const color = attempt(() => lookOf(fields.color, rgbOf, readings, [...path, "color"]));
  const text = attempt(() => lookOf(fields.text, String, readings, [...path, "text"]));
  if (flag === undefined && (color?.kind === "flag" || text?.kind === "flag")) {
    report(`${name} uses ifTrue, so it needs a flag, such as flag: polar.`);
  }
  const moves = rules?.flatMap(
    (rule, index) => attempt(() => ruleOf(rule, edition, [...path, "moves", index])) ?? [],
  );
  const mayCopy = fields.original === false || undefined;
  return { name, flag, moves, color, text, examples: fields.examples, mayCopy };
}

function editionOf({ edition }: Fields, chosen: string | undefined): Edition {
  const rules = typeof edition === "string" ? { name: edition } : { ...edition };
  delete rules.followsCode;
  const own = { ...EDITIONS[rules.name], ...rules };
  if (chosen === undefined || chosen === own.name) return own;
  const name = EDITION_NAMES.find((known) => known === chosen);
  if (name) return EDITIONS[name];
  throw new UsageError(`There is no edition "${chosen}". Use ${listOf(EDITION_NAMES, "or")}.`);
}

/**
 * Whether the settings' edition is only a default, for work that calls no edition's own methods.
 * A rule that reads an edition's extras can be followed in no other.
 */
export function editionFollowsCode(
  file: Fields,
  overrides: TaskOptions,
  { edition, species }: Settings,
): boolean {
  const named =
    overrides.edition !== undefined ||
    typeof file.edition === "string" ||
    !file.edition.followsCode;
  const conditions = species.flatMap(({ moves = [] }) => moves.flatMap(({ when }) => when));
  return (
    !named && !conditions.some((one) => edition.extras.conditionKeys.some((key) => key in one))
  );
}

export function settingsOf(file: Fields, overrides: TaskOptions): Settings {
  const edition = editionOf(file, overrides.edition);
  const problems: AssignmentProblem[] = [];
  const species = Object.entries(file.species).flatMap(([name, fields]) =>
    fields ? [speciesOf(name, fields, file, edition, problems)] : [],
  );
  if (species.length === 0) {
    problems.push(new AssignmentProblem(["species"], "There is no species to write."));
  }
  for (const { name } of species) {
    const twin = species.find((other) => other.name.toLowerCase() === name.toLowerCase())?.name;
    if (twin === name) continue;
    const message = `${name} differs from ${twin} only in its capitals. Did you mean ${twin}?`;
    problems.push(new AssignmentProblem(["species", name], message));
  }
  if (problems.length > 0) throw new AggregateError(problems, problems[0].message);
  return { edition, grid: file.grid, readings: file.readings, species };
}
