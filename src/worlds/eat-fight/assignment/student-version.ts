import type { Mapping } from "../../../assignment/shapes";
import { hiddenIn, type Run, type StudentVersion } from "../../../grading/world";
import { packagePath } from "../../../package-root";
import type { NamedModel } from "../../../species/assignment/models";
import { speciesForStudents } from "../../../species/assignment/student-version";
import { DESCRIBED } from "../checks/plan";
import { methodsFor } from "../family/family";
import type { Settings } from "../model/settings";

const METHODS = methodsFor(true);

/** The files that the assignment names, less the recordings that come with a built-in. */
export function ownFilesOf(models: ReadonlyMap<string, NamedModel>): string[] {
  return [...models.values()]
    .flatMap(({ paths }) => paths)
    .filter((file) => !file.startsWith(packagePath("assignments")));
}

/** The new recording has its `directions` in it. Without one, this world cannot describe a look either. */
function inThisWorld(fields: Mapping): Mapping {
  const kept = Object.fromEntries(
    Object.entries(fields).filter(([key]) => !["color", "text", "directions"].includes(key)),
  );
  return fields.recording || !fields.withheld
    ? kept
    : { ...kept, withheld: DESCRIBED.map((method) => METHODS[method].aspect) };
}

export function studentVersionOf(
  settings: Settings,
  models: ReadonlyMap<string, NamedModel>,
  written: Readonly<Mapping>,
  run: Run,
): StudentVersion {
  if (hiddenIn(run).length === 0 && [...models.values()].every(({ source }) => !source))
    return { fields: {} };
  const all = settings.species.map(({ name, recording }) => ({
    name,
    recording,
    modelled: recording ? DESCRIBED : [],
    tabled: [],
  }));
  const { fields, files } = speciesForStudents(written, all, { methods: METHODS }, run);
  const species = Object.entries(fields.species as Record<string, Mapping | false>).map(
    ([name, one]) => [name, one && inThisWorld(one)] as const,
  );
  return { fields: { species: Object.fromEntries(species) }, files };
}
