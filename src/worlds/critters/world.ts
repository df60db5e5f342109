import type { Origin, Task, TaskOptions, World } from "../../grading/world";
import { hashOf } from "../../hash";
import { modelsOf, modelSourcesOf, type NamedModel } from "../../species/assignment/models";
import { FIELDS, type Fields } from "./assignment/fields";
import { editionFollowsCode, editionOf, namesEdition, settingsOf } from "./assignment/settings";
import { studentVersionOf, withMovesTakenBack } from "./assignment/student-version";
import { isSupplied } from "./assignment/supplied-files";
import { editionCallsIn } from "./edition-lookup";
import { Examiner } from "./examiner";
import { aspectsOf } from "./model/aspects";
import type { Settings } from "./model/settings";
import { hostBindingsFor } from "./remote/host-bindings";

export interface CritterTask extends Task {
  readonly settings: Settings;
  readonly models: ReadonlyMap<string, NamedModel>;
}

/** With `followsCode`, the settings' edition is only for work that calls no other. */
function taskOf(
  settings: Settings,
  followsCode: boolean,
  models: CritterTask["models"],
): CritterTask {
  const recordings = [...models.values()].map(({ recording }) => recording);
  return {
    settings,
    models,
    ...(models.size > 0 && { outsideDigest: () => Promise.resolve(hashOf(recordings)) }),
    hostBindings: hostBindingsFor(followsCode ? "all" : settings.edition.name),
    checks: settings.species.flatMap((species) =>
      aspectsOf(species).map((aspect) => ({
        id: `${species.name}/${aspect}`,
        ...(aspect === "creativity" ? { points: 0, manual: true as const } : { points: 1 }),
        ...(species.withheld?.includes(aspect) && { notChecked: true as const }),
      })),
    ),
    examiner(run) {
      const examiner = new Examiner(settings, run, followsCode);
      return (submission) => examiner.examine(submission);
    },
    handout: async () => (await import("./assignment/handout")).handoutOf(settings),
    validate: async (run) =>
      (await import("./validation/validate")).validate(settings, run, models),
    starter: async (language) =>
      (await import("./assignment/starter")).starterOf(settings, language),
    studentVersion: (...args) => Promise.resolve(studentVersionOf(settings, followsCode, ...args)),
    namedFiles: () => Promise.resolve([...models.values()].flatMap(({ paths }) => paths)),
    isSupplied,
    watch: async (run) =>
      new (await import("./watch/session")).CritterWatchSession(settings, run, followsCode),
    simulate: async (...args) =>
      (await import("./simulation/simulate")).simulate(settings, followsCode, ...args),
    contest: async (...args) =>
      (await import("./contest/backend")).createContest(settings, ...args),
    checkClass: async (...args) =>
      (await import("./matchers/loaded-class")).checkClass(settings, followsCode, ...args),
  };
}

/** Models are recorded under the edition that is named, or else the one that they call. */
function critterModelsOf(
  file: Fields,
  options: TaskOptions,
  origin: Origin,
): Map<string, NamedModel> {
  const species = Object.entries(file.species).flatMap(([name, fields]) =>
    fields ? [[name, fields] as const] : [],
  );
  const sources = modelSourcesOf(species, origin);
  const own = sources.flatMap(({ path, files }) => files.filter((one) => one.path === path));
  const called = (): string | undefined =>
    [...editionCallsIn(own), ...editionCallsIn(sources.flatMap(({ files }) => files))].at(0)
      ?.edition;
  const edition = editionOf(file, namesEdition(file, options) ? options.edition : called());
  return modelsOf(species, sources, origin, "worlds/critters/remote/record-main.js", [
    edition.name,
  ]);
}

export const critters: World<typeof FIELDS> = {
  name: "critters",
  fields: FIELDS,
  taskOf(file, options, origin) {
    const models = critterModelsOf(file, options, origin);
    const settings = settingsOf(withMovesTakenBack(file, origin), options, models);
    return taskOf(settings, editionFollowsCode(file, options, settings), models);
  },
  draft: async (solutions) => (await import("./assignment/draft")).draftOf(solutions),
  restoreContest: async (...args) => (await import("./contest/backend")).restoreContest(...args),
};
