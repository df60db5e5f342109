import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import type { Limits } from "../../hosts/host";
import { packagePath } from "../../package-root";
import { UsageError } from "../../usage-error";
import { STYLE_CHECKS, type StyleSettings } from "../style-checks";
import type { Overrides, PlannedCheck, Task, World } from "../world";
import { extended } from "./inheritance";
import { matches, type Points, pointsFor } from "./patterns";
import { type CommonFields, schemaOf } from "./schema";
import type { Mapping } from "./shapes";

export const DEFAULT_ASSIGNMENT = "critters-2009";

export interface Assignment {
  readonly name: string;
  readonly title?: string;
  /** The absolute path that it was loaded from. */
  readonly file: string;
  /** The same for two runs only if they have the same rules. */
  readonly digest: string;
  readonly world: World;
  readonly task: Task;
  readonly checks: readonly (PlannedCheck & { readonly hidden: boolean })[];
  readonly limits: Limits;
  readonly style?: StyleSettings;
}

export function builtInNames(): string[] {
  return readdirSync(packagePath("assignments")).map((file) => path.basename(file, ".yaml"));
}

/** `source` is a built-in's name or a file. */
export function loadAssignment(
  worlds: readonly World[],
  source: string = existsSync("assignment.yaml") ? "assignment.yaml" : DEFAULT_ASSIGNMENT,
  overrides: Overrides = {},
): Assignment {
  const file = builtInNames().includes(source)
    ? packagePath("assignments", `${source}.yaml`)
    : source;
  if (!existsSync(file)) throw new UsageError(`There is no assignment called ${source}.`);
  const read = (name: string): Mapping => parse(readFileSync(name, "utf8")) as Mapping;
  const own = read(file);
  const parent =
    typeof own.extends === "string" ? read(packagePath("assignments", `${own.extends}.yaml`)) : {};
  const world = worlds.find(({ name }) => name === (own.world ?? parent.world)) ?? worlds[0];
  const schema = schemaOf(world);
  const base = { ...parent, name: undefined, title: undefined, world: world.name };
  const data = schema.parse(extended(schema, base, own).data) as CommonFields;
  const task = world.taskOf(data, overrides, { folder: path.dirname(path.resolve(file)) });
  const checks = [...task.checks, ...(data.style ? STYLE_CHECKS : [])].map(({ id, points }) => ({
    id,
    points: pointsFor(id, own.points as Points) ?? pointsFor(id, parent.points as Points) ?? points,
    hidden: (data.hidden ?? []).some((pattern) => matches(pattern, id)),
  }));
  const name = data.name ?? path.parse(file).name;
  return {
    name,
    digest: createHash("sha256")
      .update(JSON.stringify([data, overrides.edition]))
      .digest("hex"),
    title: data.title,
    file: path.resolve(file),
    world,
    task,
    checks,
    limits: data.limits,
    style: data.style || undefined,
  };
}
