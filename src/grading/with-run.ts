import { Hosts } from "../hosts/hosts";
import type { Assignment } from "./assignment";
import { DEFAULT_SEED } from "./grader";
import type { Run } from "./world";

/** For a job that grades nobody, and may still run a model. No host starts until it does. */
export async function withRun<T>(
  { task, limits, checks }: Assignment,
  seed: string | undefined,
  use: (run: Run) => Promise<T>,
): Promise<T> {
  const hosts = new Hosts(task.hostBindings, limits);
  try {
    return await use({ seed: seed ?? DEFAULT_SEED, hosts, thorough: false, checks });
  } finally {
    await hosts.close();
  }
}
