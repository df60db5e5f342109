import type { Task, World } from "../../grading/world";
import { FIELDS } from "./assignment/fields";
import { editionFollowsCode, settingsOf } from "./assignment/settings";
import { isSupplied } from "./assignment/supplied-files";
import { aspectsOf } from "./checks/aspects";
import { Examiner } from "./examiner";
import type { Settings } from "./model/settings";
import { hostBindingsFor } from "./remote/host-bindings";

export interface CritterTask extends Task {
  readonly settings: Settings;
}

/** With `followsCode`, the settings' edition is only for work that calls no other. */
function taskOf(settings: Settings, followsCode: boolean): CritterTask {
  return {
    settings,
    hostBindings: hostBindingsFor(followsCode ? "all" : settings.edition.name),
    checks: settings.species.flatMap((species) =>
      aspectsOf(species).map((aspect) => ({
        id: `${species.name}/${aspect}`,
        ...(aspect === "creativity" ? { points: 0, manual: true as const } : { points: 1 }),
      })),
    ),
    examiner(run) {
      const examiner = new Examiner(settings, run, followsCode);
      return (submission) => examiner.examine(submission);
    },
    handout: async () => (await import("./assignment/handout")).handoutOf(settings),
    validate: async (run) => (await import("./validation/validate")).validate(settings, run),
    starter: async (language) =>
      (await import("./assignment/starter")).starterOf(settings, language),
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

export const critters: World<typeof FIELDS> = {
  name: "critters",
  fields: FIELDS,
  taskOf(file, options) {
    const settings = settingsOf(file, options);
    return taskOf(settings, editionFollowsCode(file, options, settings));
  },
  restoreContest: async (...args) => (await import("./contest/backend")).restoreContest(...args),
};
