import type { Task, World } from "../../grading/world";
import type { Exercise } from "./model/exercise";
import { FIELDS } from "./assignment/fields";
import { exercisesOf } from "./assignment/settings";
import { HOST_BINDINGS } from "./remote/host-bindings";

const POINTS = { compiles: 1, cells: 5, home: 2, position: 2, value: 2 };

export interface BuggleTask extends Task {
  readonly exercises: readonly Exercise[];
}

/** With no exercises, it is only for watching the student's own worlds. */
export function taskOf(exercises: readonly Exercise[]): BuggleTask {
  return {
    exercises,
    hostBindings: HOST_BINDINGS,
    checks: exercises.flatMap(({ name, aspects }) =>
      (["compiles", ...aspects] as const).map((aspect) => ({
        id: `${name}/${aspect}`,
        points: POINTS[aspect],
      })),
    ),
    examiner(run) {
      const loaded = import("./checks/examiner").then(
        ({ Examiner }) => new Examiner(exercises, run),
      );
      return async (submission) => (await loaded).examine(submission);
    },
    outsideDigest: async () => (await import("./checks/test-cases")).digestOfModels(exercises),
    handout: async () => (await import("./assignment/handout")).handoutOf(exercises),
    validate: async (run) =>
      (await import("./validation/validate")).validateExercises(exercises, run),
    starter: async (language) =>
      (await import("./assignment/starter")).starterOf(exercises, language),
    watch: async (run) => new (await import("./watch/session")).BuggleWatchSession(exercises, run),
  };
}

export const buggles: World<typeof FIELDS> = {
  name: "buggles",
  fields: FIELDS,
  taskOf: (file, _, origin) => taskOf(exercisesOf(file.exercises, origin)),
  async claim(submission) {
    if (!submission.files.some(({ text }) => text.includes("Buggle"))) return undefined;
    const { buggleCatalogue, descendantsOf } = await import("./remote/programs");
    const catalogue = await buggleCatalogue(submission);
    const { only } = submission;
    const own = descendantsOf(catalogue, "BuggleWorld", "Buggle", "TickBuggle");
    return own.some(({ file }) => file.path === (only ?? file.path)) ? taskOf([]) : undefined;
  },
};
