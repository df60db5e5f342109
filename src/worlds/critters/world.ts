import type { ContestBackend, ContestChoices } from "../../contest/backend";
import type { SimulationOptions, SimulationResult } from "../../grading/simulation";
import type { Verdict } from "../../grading/verdict";
import type {
  Examination,
  PlannedCheck,
  Run,
  RunSettings,
  Task,
  Validation,
  WatchRun,
  WatchSession,
  World,
} from "../../grading/world";
import type { HostBindings } from "../../hosts/host";
import type { Submission } from "../../intake/submission";
import { FIELDS } from "./assignment/fields";
import { settingsOf } from "./assignment/settings";
import { aspectsOf } from "./checks/aspects";
import { Examiner } from "./examiner";
import type { Settings } from "./model/settings";
import { hostBindingsFor } from "./remote/kit";

export class CritterTask implements Task {
  readonly checks: readonly PlannedCheck[];
  readonly hostBindings: HostBindings;

  constructor(readonly settings: Settings) {
    this.hostBindings = hostBindingsFor(settings.edition.name);
    this.checks = settings.species.flatMap((species) =>
      aspectsOf(species).map((aspect) => ({
        id: `${species.name}/${aspect}`,
        points: aspect === "creativity" ? 0 : 1,
      })),
    );
  }

  examiner(run: Run): (submission: Submission) => Promise<Examination> {
    const examiner = new Examiner(this.settings, run);
    return (submission) => examiner.examine(submission);
  }

  async handout(): Promise<string> {
    return (await import("./assignment/handout")).handoutOf(this.settings);
  }

  async validate(run: Run): Promise<Validation> {
    return (await import("./validation/validate")).validate(this.settings, run);
  }

  async starter(language: "java" | "typescript"): Promise<Record<string, string>> {
    return (await import("./assignment/starter")).starterOf(this.settings, language);
  }

  async watch(run: WatchRun): Promise<WatchSession> {
    return new (await import("./watch/session")).CritterWatchSession(this.settings, run);
  }

  async simulate(
    run: RunSettings,
    options: SimulationOptions,
    submission?: Submission,
  ): Promise<SimulationResult> {
    return (await import("./simulation/simulate")).simulate(
      this.settings,
      run,
      options,
      submission,
    );
  }

  async contest(run: RunSettings, choices: ContestChoices, jobs: number): Promise<ContestBackend> {
    return (await import("./contest/backend")).CritterContest.create(
      this.settings,
      run,
      choices,
      jobs,
    );
  }

  async checkClass(
    run: RunSettings,
    species: string,
    loaded: unknown,
  ): Promise<Map<string, Verdict>> {
    return (await import("./matchers/loaded-class")).checkClass(
      this.settings,
      run,
      species,
      loaded,
    );
  }
}

export const critters: World<typeof FIELDS> = {
  name: "critters",
  fields: FIELDS,
  taskOf: (file, options) => new CritterTask(settingsOf(file, options)),
  restoreContest: async (rules, jobs) =>
    (await import("./contest/backend")).CritterContest.restore(rules, jobs),
};
