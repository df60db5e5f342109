import path from "node:path";
import { manifestIn, type Settings } from "../reports/store/manifest";

/* A reports folder remembers the flags of its last run, so that an update gives the same marks. */

const KEPT = ["edition", "column", "scale", "missing", "release"] as const;

function withPaths(settings: Settings, convert: (file: string) => string): Settings {
  const { assignment, overrides, roster, students, work } = settings;
  return {
    ...Object.fromEntries(KEPT.flatMap((key) => (settings[key] ? [[key, settings[key]]] : []))),
    // A built-in's name has no slash.
    ...(assignment && { assignment: /[/\\]/.test(assignment) ? convert(assignment) : assignment }),
    ...(overrides && { overrides: overrides.map(convert) }),
    ...(roster && { roster: convert(roster) }),
    ...(students && { students: convert(students) }),
    ...(work && { work: { ...work, path: convert(work.path) } }),
  };
}

function pathFrom(folder: string, file: string): string {
  const relative = path.relative(folder, file).replaceAll(path.sep, "/");
  return relative.includes("/") ? relative : `./${relative}`;
}

/** Paths are stored from the reports folder, so the two can move together. */
export function storedSettings(out: string, settings: Settings): Settings {
  return withPaths(settings, (file) => pathFrom(out, file));
}

/** The last run's flags, with paths from the current folder. */
export function lastSettings(out: string): Settings {
  return withPaths(manifestIn(out)?.settings ?? {}, (file) =>
    pathFrom(".", path.resolve(out, file)),
  );
}

/** Fills in from the last run each flag that is not given. Every run keeps `release` by itself. */
export function withLastSettings<T extends Settings & { out: string }>(options: T): T {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...lastSettings(options.out), release: undefined, ...Object.fromEntries(given) } as T;
}

/** Leaving out one of these flags changes marks, and is easily done by mistake. */
export function droppedFlags(last: Settings, now: Settings): string[] {
  const files = new Set(now.overrides?.map((file) => path.resolve(file)));
  const flags = [
    ...(last.overrides ?? [])
      .filter((file) => !files.has(path.resolve(file)))
      .map((file) => `--overrides ${file}`),
    ...(last.students && !now.students ? [`--students ${last.students}`] : []),
    ...(last.missing && !now.missing ? [`--missing ${last.missing}`] : []),
  ];
  return flags.map((flag) => `The last run had ${flag}, and this one does not.`);
}
