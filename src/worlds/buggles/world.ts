import type { Task, World } from "../../grading/world";
import { hashOf } from "../../hash";
import { FIELDS } from "./assignment/fields";
import { recordingText } from "./assignment/recording";
import { type Settings, settingsOf } from "./assignment/settings";
import { isJava, isUnchanged } from "./remote/catalogue";
import { HOST_BINDINGS } from "./remote/host-bindings";

const POINTS = { compiles: 1, cells: 5, home: 2, position: 2, value: 2 };

export type BuggleTask = Task & Pick<Settings, "exercises">;

/** With no exercises, it is only for watching the student's own worlds. */
export function taskOf(settings: Settings): BuggleTask {
  const { exercises, supplied } = settings;
  const [java, both] = new Set(supplied.map(isJava));
  return {
    exercises,
    hostBindings: HOST_BINDINGS,
    ...(java !== undefined && both === undefined && { language: java ? "java" : "typescript" }),
    checks: exercises.flatMap(({ name, aspects }) =>
      (["compiles", ...aspects] as const).map((aspect) => ({
        id: `${name}/${aspect}`,
        points: POINTS[aspect],
      })),
    ),
    examiner(run) {
      const loaded = import("./checks/examiner").then(
        ({ Examiner }) => new Examiner(exercises, supplied, run),
      );
      return async (submission) => (await loaded).examine(submission);
    },
    async outsideDigest() {
      const models = await (await import("./checks/test-cases")).digestOfModels(exercises);
      const recorded = exercises.flatMap(({ recording, seed = "", fixed }) =>
        recording ? [recordingText(seed, fixed, [])] : [],
      );
      const others = [...supplied.map(({ text }) => text), ...recorded];
      return others.length === 0 ? models : hashOf([models, others]);
    },
    handout: async (run) => (await import("./assignment/handout")).handoutOf(settings, run),
    validate: async (run) =>
      (await import("./validation/validate")).validateExercises(exercises, supplied, run),
    starter: async (language) =>
      (await import("./assignment/starter")).starterOf(settings, language),
    studentVersion: async (...args) =>
      (await import("./assignment/student-version")).studentVersionOf(settings, ...args),
    namedFiles: async () => (await import("./assignment/student-version")).namedFilesOf(settings),
    isSupplied: (file) => isUnchanged(file, supplied),
    watch: async (run) => new (await import("./watch/session")).BuggleWatchSession(settings, run),
  };
}

export const buggles: World<typeof FIELDS> = {
  name: "buggles",
  fields: FIELDS,
  taskOf: (file, _, origin) => taskOf(settingsOf(file, origin)),
  async claim(submission) {
    if (!submission.files.some(({ text }) => text.includes("Buggle"))) return undefined;
    const isOurs = await (await import("./watch/choices")).isBuggleWork(submission);
    return isOurs ? taskOf({ exercises: [], supplied: [], suppliedPaths: [] }) : undefined;
  },
};
