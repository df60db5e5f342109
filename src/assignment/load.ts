import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { hashOf } from "../hash";
import type { Assignment, Diagnostic } from "../grading/assignment";
import { packagePath } from "../package-root";
import { UsageError } from "../usage-error";
import { quote } from "../wording";
import { totalPoints } from "../grading/scoring";
import { styleChecks } from "../grading/style-checks";
import { AssignmentProblem, type TaskOptions, type Task, type World } from "../grading/world";
import { BadAssignment } from "./diagnostics";
import { AssignmentFile } from "./file";
import { extended } from "./inheritance";
import { latePolicyOf } from "./late";
import { schemaErrorsOf, DEFAULT_MESSAGE } from "./schema-errors";
import { matches, type Points, pointsFor, unmatched } from "./patterns";
import { ownCriteria, rubricProblems } from "./rubric";
import { ASSIGNMENT_VERSION, type CommonFields, schemaOf } from "./schema";
import type { Mapping } from "./shapes";
import { suggestion } from "./suggestion";

export const DEFAULT_ASSIGNMENT = "critters-2009";

export function builtInNames(): string[] {
  return readdirSync(packagePath("assignments"))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => path.basename(file, ".yaml"))
    .sort();
}

export function builtInFile(name: string): string {
  return packagePath("assignments", `${name}.yaml`);
}

function fileOf(source: string): string {
  if (builtInNames().includes(source)) return builtInFile(source);
  if (existsSync(source)) return source;
  const near = [".yaml", ".yml", ".json", ".txt"].map((end) => source + end).filter(existsSync);
  if (near.length === 0 && /[./\\]/.test(source)) {
    throw new UsageError(`There is no assignment file ${source}.`);
  }
  const advice = suggestion(source, near.length > 0 ? near : builtInNames());
  throw new UsageError(`There is no built-in assignment or file called "${source}". ${advice}`);
}

function badKey(file: AssignmentFile, key: string, message: string): BadAssignment {
  return new BadAssignment([file.diagnostic([key], message)]);
}

/** The file, then the built-in that it extends, and so on. */
function inheritanceChainOf(name: string): AssignmentFile[] {
  const file = new AssignmentFile(name);
  const { schemaVersion, extends: parent } = file.data;
  if (typeof schemaVersion === "number" && schemaVersion > ASSIGNMENT_VERSION) {
    const message =
      `This file is in version ${schemaVersion} of the format, and this critter-grader reads ` +
      `version ${ASSIGNMENT_VERSION}. Install a newer critter-grader.`;
    throw badKey(file, "schemaVersion", message);
  }
  if (parent === undefined) return [file];
  const given = typeof parent === "string" ? parent : JSON.stringify(parent);
  if (builtInNames().includes(given)) return [file, ...inheritanceChainOf(builtInFile(given))];
  const message = `${quote(given)} is not a built-in assignment. ${suggestion(given, builtInNames())}`;
  throw badKey(file, "extends", message);
}

function worldOf(worlds: readonly World[], [file, ...parents]: readonly AssignmentFile[]): World {
  const inherited = parents.length === 0 ? undefined : worldOf(worlds, parents);
  const { world: given } = file.data;
  if (given === undefined) return inherited ?? worlds[0];
  const world = worlds.find(({ name }) => name === given);
  if (world === undefined) {
    const name = typeof given === "string" ? given : JSON.stringify(given);
    const known = worlds.map((one) => one.name);
    throw badKey(file, "world", `There is no world ${quote(name)}. ${suggestion(name, known)}`);
  }
  if (inherited === undefined || inherited === world) return world;
  const message = `The assignment that this one extends is of the ${inherited.name} world. Remove this line, or extend another.`;
  throw badKey(file, "world", message);
}

/** A world may find several problems at once, and throw them as an `AggregateError`. */
function problemsIn(error: unknown): AssignmentProblem[] {
  if (error instanceof AggregateError) return error.errors.flatMap(problemsIn);
  if (error instanceof AssignmentProblem) return [error];
  throw error;
}

/** Sets apart the checks that only the staff's file can run. */
function runnable(
  planned: Assignment["checks"],
  version: CommonFields["studentVersion"],
): Pick<Assignment, "checks" | "notChecked" | "unnamedChecks"> {
  const checks = planned.filter(({ notChecked }) => !notChecked);
  if (version === undefined)
    return { checks, notChecked: planned.filter(({ notChecked }) => notChecked), unnamedChecks: 0 };
  return {
    checks: checks
      .filter(({ id }) => Object.hasOwn(version.checks, id))
      .map((check) => ({ ...check, points: version.checks[check.id] })),
    notChecked: Object.entries(version.notChecked).map(([id, points]) => ({ id, points })),
    unnamedChecks: version.unnamedChecks,
  };
}

/** `source` is a built-in's name or a file. Throws a `UsageError` that says all that is wrong. */
export function loadAssignment(
  worlds: readonly World[],
  source: string = ["assignment.yaml", "assignment.yml"].find(existsSync) ?? DEFAULT_ASSIGNMENT,
  options: TaskOptions = {},
): Assignment {
  const chain = inheritanceChainOf(fileOf(source));
  const [own] = chain;
  const file = path.resolve(own.name);
  const world = worldOf(worlds, chain);
  const schema = schemaOf(world);
  const fileWith = (place: AssignmentProblem["path"]): AssignmentFile =>
    chain.find((one) => one.depthOf(place) === place.length) ?? own;
  const locate = ({ path: place, message }: AssignmentProblem): Diagnostic =>
    fileWith(place).diagnostic(place, message);

  const problems: AssignmentProblem[] = [];
  let inherited: Mapping = {};
  const merged = chain.reduceRight<Mapping>((under, { data: over }) => {
    inherited = under;
    const base = { ...under, name: undefined, title: undefined, world: world.name };
    const layered = extended(schema, base, over);
    problems.push(...layered.problems);
    return layered.data;
  }, {});
  const parsed = schema.safeParse(merged, { error: () => DEFAULT_MESSAGE });
  if (!parsed.success) {
    problems.push(...schemaErrorsOf(parsed.error.issues, schema, merged, own));
    throw new BadAssignment(problems.map(locate));
  }
  const data = parsed.data as CommonFields;
  let task: Task;
  try {
    task = world.taskOf(data, options, {
      folder: path.dirname(file),
      inherited,
      folderOf: (place) => path.dirname(path.resolve(fileWith(place).name)),
    });
  } catch (error) {
    throw new BadAssignment([...problems, ...problemsIn(error)].map(locate));
  }

  const graded = [...task.checks, ...(data.style ? styleChecks(data.style) : [])];
  const planned = [...graded, ...ownCriteria(data.rubric, graded)].map(
    ({ id, points, ...rest }) => ({
      id,
      ...rest,
      points: chain.reduceRight(
        (under, layer) => pointsFor(id, layer.data.points as Points | undefined) ?? under,
        points,
      ),
      hidden: (data.hidden ?? []).some((pattern) => matches(pattern, id)),
    }),
  );
  problems.push(
    ...unmatched(
      own.data,
      planned.map(({ id }) => id),
    ),
    ...rubricProblems(data, planned),
  );
  if (problems.length > 0) throw new BadAssignment(problems.map(locate));
  const { checks, ...leftOut } = runnable(planned, data.studentVersion);
  return {
    name: data.name ?? path.parse(file).name,
    title: data.title,
    file,
    digest: hashOf([data, checks, options.edition]),
    world,
    task,
    checks,
    ...leftOut,
    written: merged,
    limits: data.limits,
    late: data.late && latePolicyOf(data.late, totalPoints(checks)),
    rubric: data.rubric,
    style: data.style || undefined,
    typeErrors: data.typeErrors,
    locate,
  };
}
