import type {
  Examination,
  PlannedCheck,
  Proof,
  Run,
  Show,
  Task,
  WatchRun,
  World,
} from "../../grading/world";
import type { HostBindings } from "../../hosts/host";
import type { Submission } from "../../intake/submission";
import { FIELDS } from "./assignment/fields";
import { type Settings, settingsOf } from "./assignment/settings";
import { aspectsOf } from "./checks/species";
import { Examiner } from "./examiner";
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

  async prove(run: Run): Promise<Proof> {
    return (await import("./validation/validate")).validate(this.settings, run);
  }

  async starter(language: "java" | "typescript"): Promise<Record<string, string>> {
    return (await import("./assignment/starter")).starterOf(this.settings, language);
  }

  async watch(run: WatchRun): Promise<Show> {
    return (await import("./watch/show")).showOf(this.settings, run);
  }
}

export const critters: World<typeof FIELDS> = {
  name: "critters",
  fields: FIELDS,
  taskOf: (file, overrides) => new CritterTask(settingsOf(file, overrides)),
};
