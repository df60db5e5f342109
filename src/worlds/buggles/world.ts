import type {
  Examination,
  PlannedCheck,
  Validation,
  Run,
  WatchSession,
  Task,
  WatchRun,
  World,
} from "../../grading/world";
import type { Submission } from "../../intake/submission";
import type { Exercise } from "./model/exercise";
import { FIELDS } from "./assignment/fields";
import { exercisesOf } from "./assignment/settings";
import { HOST_BINDINGS } from "./remote/host-bindings";

const POINTS = { compiles: 1, cells: 5, home: 2, position: 2, value: 2 };

/** With no exercises, it is only for watching the student's own worlds. */
export class BuggleTask implements Task {
  readonly checks: readonly PlannedCheck[];
  readonly hostBindings = HOST_BINDINGS;

  constructor(readonly exercises: readonly Exercise[]) {
    this.checks = exercises.flatMap(({ name, aspects }) =>
      (["compiles", ...aspects] as const).map((aspect) => ({
        id: `${name}/${aspect}`,
        points: POINTS[aspect],
      })),
    );
  }

  examiner(run: Run): (submission: Submission) => Promise<Examination> {
    const loaded = import("./checks/examiner").then(
      ({ Examiner }) => new Examiner(this.exercises, run),
    );
    return async (submission) => (await loaded).examine(submission);
  }

  async outsideDigest(): Promise<string> {
    return (await import("./checks/test-cases")).digestOfModels(this.exercises);
  }

  async handout(): Promise<string> {
    return (await import("./assignment/handout")).handoutOf(this.exercises);
  }

  async validate(run: Run): Promise<Validation> {
    return (await import("./validation/validate")).validateExercises(this.exercises, run);
  }

  async starter(language: "java" | "typescript"): Promise<Record<string, string>> {
    return (await import("./assignment/starter")).starterOf(this.exercises, language);
  }

  async watch(run: WatchRun): Promise<WatchSession> {
    return new (await import("./watch/session")).BuggleWatchSession(this.exercises, run);
  }
}

export const buggles: World<typeof FIELDS> = {
  name: "buggles",
  fields: FIELDS,
  taskOf: (file, _, origin) => new BuggleTask(exercisesOf(file.exercises, origin)),
  async claim(submission) {
    if (!submission.files.some(({ text }) => text.includes("Buggle"))) return undefined;
    const { buggleCatalogue, descendantsOf } = await import("./remote/programs");
    const catalogue = await buggleCatalogue(submission);
    const { only } = submission;
    const own = descendantsOf(catalogue, "BuggleWorld", "Buggle", "TickBuggle");
    return own.some(({ file }) => file.path === (only ?? file.path))
      ? new BuggleTask([])
      : undefined;
  },
};
