import { readFileSync } from "node:fs";
import type { HostBindings } from "../../hosts/host";
import { Hosts } from "../../hosts/hosts";
import type { Family } from "../family";
import { type ModelSource, type Recorded, recordModel } from "./record";

/* The process in which models are recorded. See model-files.ts. */

export interface RecordingJob {
  /** The family's `driverSettings`. */
  readonly settings: readonly string[];
  readonly models: readonly ModelSource[];
}

export type RecordingOutcome = Recorded | { readonly problem: string };

export interface RecordingWorld {
  readonly family: Family;
  readonly hostBindings: HostBindings;
  readonly framework: readonly string[];
}

/** A model is the instructor's own code, and it is run only once. */
export const RECORDING_LIMITS = { callSeconds: 2, batchSeconds: 20, memoryMegabytes: 256 };

/** Reads a job from standard input, and writes its outcomes to standard output, both as JSON. */
export async function recordingMain(
  worldFor: (settings: readonly string[]) => RecordingWorld,
): Promise<void> {
  const { settings, models } = JSON.parse(readFileSync(0, "utf8")) as RecordingJob;
  const { family, hostBindings, framework } = worldFor(settings);
  const hosts = new Hosts(hostBindings, RECORDING_LIMITS);
  const outcomes: RecordingOutcome[] = [];
  for (const model of models) {
    const own = framework.filter((name) => name !== model.species);
    outcomes.push(
      await recordModel(model, hosts, family, own).catch((error: Error) => ({
        problem: error.message,
      })),
    );
  }
  await hosts.close();
  process.stdout.write(JSON.stringify(outcomes));
}
