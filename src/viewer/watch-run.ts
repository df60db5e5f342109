import type { Run } from "../grading/world";
import type { Limits } from "../hosts/host";

/** What `watch` gives to `Task.watch`: a run, and the means to start hosts of the show's own. */
export interface WatchRun extends Run {
  readonly limits: Limits;
  /** The ids of the checks whose findings a student must not see. */
  readonly hidden?: readonly string[];
  closeAtEnd(hosts: { close(): Promise<void> }): void;
}

export function isWatchRun(run: Run): run is WatchRun {
  return "closeAtEnd" in run;
}
