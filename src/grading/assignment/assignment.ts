import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import type { Limits } from "../../hosts/host";
import { packagePath } from "../../package-root";
import { UsageError } from "../../usage-error";
import { STYLE_CHECKS, type StyleSettings } from "../style-checks";
import type { Overrides, PlannedCheck, Task, World } from "../world";
import { type CommonFields, schemaOf } from "./schema";

export const DEFAULT_ASSIGNMENT = "critters-2009";

export interface Assignment {
  readonly name: string;
  readonly title?: string;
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

function matches(pattern: string, id: string): boolean {
  const parts = id.split("/");
  return pattern.split("/").every((part, index) => part === "*" || part === parts[index]);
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
  const raw = parse(readFileSync(file, "utf8")) as { world: string };
  const world = worlds.find(({ name }) => name === raw.world) as World;
  const data = schemaOf(world).parse(raw) as CommonFields;
  const task = world.taskOf(data, overrides, { folder: path.dirname(path.resolve(file)) });
  const patterns = Object.entries(data.points ?? {});
  const checks = [...task.checks, ...(data.style ? STYLE_CHECKS : [])].map(({ id, points }) => ({
    id,
    points: patterns.findLast(([pattern]) => matches(pattern, id))?.[1] ?? points,
    hidden: (data.hidden ?? []).some((pattern) => matches(pattern, id)),
  }));
  const name = data.name ?? path.parse(file).name;
  return {
    name,
    digest: createHash("sha256")
      .update(JSON.stringify([data, overrides.edition]))
      .digest("hex"),
    title: data.title,
    world,
    task,
    checks,
    limits: data.limits,
    style: data.style || undefined,
  };
}
