import { DEFAULT_SEED } from "../grading/grader";
import { Hosts } from "../hosts/hosts";
import { readSubmission } from "../intake/single";
import { UsageError } from "../usage-error";
import { LiveHosts } from "../worlds/critters/simulation/live/live-hosts";
import {
  type Outcome,
  runSimulation,
  type SimulationPlan,
  studentsOf,
} from "../worlds/critters/simulation/simulate";
import { CritterTask } from "../worlds/critters/world";
import { assignmentOf, type AssignmentOptions } from "./grading";

export interface SimulateOptions extends AssignmentOptions, SimulationPlan {
  readonly seed?: string;
  /** A submission, whose species play in place of the reference ones. */
  readonly from?: string;
}

/** Plays critter worlds without a display. */
export async function simulate(options: SimulateOptions = {}): Promise<Outcome> {
  const { name, task, limits } = assignmentOf(options);
  if (!(task instanceof CritterTask)) throw new UsageError(`${name} is not a critter assignment.`);
  const { seed = DEFAULT_SEED, from, species } = options;
  const hosts = new Hosts(task.hostBindings, limits);
  const live = new LiveHosts(task.settings.edition.name, limits);
  try {
    const submission = from === undefined ? undefined : await readSubmission(from);
    const students = submission && (await studentsOf(task.settings, hosts, submission, species));
    return await runSimulation(task.settings, options, seed, students, live);
  } finally {
    await Promise.all([hosts.close(), live.close()]);
  }
}
