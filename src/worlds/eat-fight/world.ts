import { loadAssignment } from "../../assignment/load";
import type { Task, World } from "../../grading/world";
import { hashOf } from "../../hash";
import type { NamedModel } from "../../species/assignment/models";
import { showsFamily } from "../../species/submission/other-family";
import { FIELDS } from "./assignment/fields";
import { modelsIn, settingsOf } from "./assignment/settings";
import { isSupplied, starterOf } from "./assignment/starter";
import { ownFilesOf, studentVersionOf } from "./assignment/student-version";
import { examinerOf } from "./examiner";
import { aspectsOf, type Settings } from "./model/settings";
import { HOST_BINDINGS } from "./remote/host-bindings";

export interface EatFightTask extends Task {
  readonly settings: Settings;
  readonly models: ReadonlyMap<string, NamedModel>;
}

function taskOf(settings: Settings, models: EatFightTask["models"]): EatFightTask {
  return {
    settings,
    models,
    outsideDigest: () =>
      Promise.resolve(hashOf([...models.values()].map(({ recording }) => recording))),
    hostBindings: HOST_BINDINGS,
    checks: settings.species.flatMap((species) =>
      aspectsOf(species).map((aspect) => ({
        id: `${species.name}/${aspect}`,
        ...(aspect === "creativity" ? { points: 0, manual: true as const } : { points: 1 }),
        ...(species.withheld?.includes(aspect) && { notChecked: true as const }),
      })),
    ),
    examiner: (run) => examinerOf(settings, run),
    handout: async () => (await import("./assignment/handout")).handoutOf(settings),
    validate: async (run) =>
      (await import("./assignment/validate")).validate(settings, run, models),
    starter: (language) => Promise.resolve(starterOf(settings, language)),
    studentVersion: (...args) => Promise.resolve(studentVersionOf(settings, models, ...args)),
    namedFiles: () => Promise.resolve(ownFilesOf(models)),
    isSupplied,
    watch: async (run) => new (await import("./watch/session")).EatFightWatchSession(settings, run),
    simulate: async (...args) =>
      (await import("./simulation/simulate")).simulate(settings, ...args),
    contest: async (...args) =>
      (await import("./contest/backend")).createContest(settings, ...args),
    checkClass: async (...args) =>
      (await import("./matchers/loaded-class")).checkClass(settings, ...args),
  };
}

export const eatFight: World<typeof FIELDS> = {
  name: "eat-fight",
  fields: FIELDS,
  taskOf(file, options, origin) {
    const models = modelsIn(file, origin);
    return taskOf(settingsOf(file, options, models), models);
  },
  claim: ({ files }) =>
    showsFamily(files, "eat-fight") && !showsFamily(files, "critters")
      ? loadAssignment([eatFight], "critters-ant").task
      : undefined,
  draft: async (solutions) => (await import("./assignment/draft")).draftOf(solutions),
  restoreContest: async (...args) => (await import("./contest/backend")).restoreContest(...args),
};
