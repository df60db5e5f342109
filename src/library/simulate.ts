import type { ScoredSimulation, SimulationOptions, SimulationResult } from "../grading/simulation";
import { readSubmission } from "../intake/single";
import { assignmentOf, type AssignmentOptions, runSettingsOf, unsupported } from "./grading";

export interface SimulateOptions extends AssignmentOptions, SimulationOptions {
  readonly seed?: string;
  /** A submission, whose species play in place of the reference ones. */
  readonly from?: string;
}

/** Plays worlds without a display. */
export async function simulate(
  options: SimulateOptions = {},
): Promise<SimulationResult | ScoredSimulation> {
  const assignment = assignmentOf(options);
  if (!assignment.task.simulate) throw unsupported(assignment);
  const submission = options.from === undefined ? undefined : await readSubmission(options.from);
  return assignment.task.simulate(runSettingsOf(assignment, options.seed), options, submission);
}
