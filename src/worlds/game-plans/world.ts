import { existsSync } from "node:fs";
import type { Task, World } from "../../grading/world";
import { FIELDS } from "./assignment/fields";
import { READS, type Settings, settingsOf } from "./assignment/settings";

function taskOf(settings: Settings): Task {
  return {
    documents: true,
    checks: [READS, ...settings.scenarios.map(({ id }) => id)].map((id) => ({ id, points: 1 })),
    examiner: (run) => async (submission) =>
      (await import("./examiner")).examine(submission, settings, run),
    handout: async () => (await import("./assignment/handout")).handoutOf(settings),
    validate: async (run) => (await import("./assignment/validation")).validate(settings, run),
    starter: async () => (await import("./assignment/handout")).starterOf(settings),
    studentVersion: async (...args) =>
      (await import("./assignment/student-version")).studentVersionOf(settings, ...args),
    namedFiles: () => Promise.resolve([settings.solution ?? []].flat().filter(existsSync)),
    watch: async (run) => (await import("./watch")).watchSessionOf(settings, run),
  };
}

export const gamePlans: World<typeof FIELDS> = {
  name: "game-plans",
  fields: FIELDS,
  taskOf: (file, _, origin) => taskOf(settingsOf(file, origin)),
  async claim(submission) {
    const { holdsAPlan } = await import("./find-plan");
    const { ANY_GAME } = await import("./language/parse");
    return holdsAPlan(submission) ? taskOf({ ...ANY_GAME, scenarios: [] }) : undefined;
  },
};
