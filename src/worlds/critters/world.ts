import type { Task, World } from "../../grading/world";
import { FIELDS } from "./assignment/fields";
import { settingsOf } from "./assignment/settings";
import { aspectsOf } from "./checks/aspects";
import { Examiner } from "./examiner";
import type { Settings } from "./model/settings";
import { hostBindingsFor } from "./remote/host-bindings";

export interface CritterTask extends Task {
  readonly settings: Settings;
}

function taskOf(settings: Settings): CritterTask {
  return {
    settings,
    hostBindings: hostBindingsFor(settings.edition.name),
    checks: settings.species.flatMap((species) =>
      aspectsOf(species).map((aspect) => ({
        id: `${species.name}/${aspect}`,
        points: aspect === "creativity" ? 0 : 1,
      })),
    ),
    examiner(run) {
      const examiner = new Examiner(settings, run);
      return (submission) => examiner.examine(submission);
    },
    handout: async () => (await import("./assignment/handout")).handoutOf(settings),
    validate: async (run) => (await import("./validation/validate")).validate(settings, run),
    starter: async (language) =>
      (await import("./assignment/starter")).starterOf(settings, language),
    watch: async (run) => new (await import("./watch/session")).CritterWatchSession(settings, run),
    simulate: async (...args) =>
      (await import("./simulation/simulate")).simulate(settings, ...args),
    contest: async (...args) =>
      (await import("./contest/backend")).createContest(settings, ...args),
    checkClass: async (...args) =>
      (await import("./matchers/loaded-class")).checkClass(settings, ...args),
  };
}

export const critters: World<typeof FIELDS> = {
  name: "critters",
  fields: FIELDS,
  taskOf: (file, options) => taskOf(settingsOf(file, options)),
  restoreContest: async (...args) => (await import("./contest/backend")).restoreContest(...args),
};
