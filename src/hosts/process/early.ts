import { Child, type Command } from "./child";

/*
 * Hosts that the command starts before it has loaded the rest of itself, for a pool to take over.
 */

const waiting = new Map<string, Promise<Child>>();

export function startEarly(command: Command): void {
  const starting = Child.start(command);
  // If it cannot start, the pool that takes it says so.
  starting.catch(() => {});
  waiting.set(JSON.stringify(command), starting);
}

export function startOrTakeOver(command: Command): Promise<Child> {
  const key = JSON.stringify(command);
  const started = waiting.get(key);
  waiting.delete(key);
  return started ?? Child.start(command);
}

/** Ends those that turned out not to be needed. */
export async function endEarlyHosts(): Promise<void> {
  const unused = [...waiting.values()];
  waiting.clear();
  await Promise.allSettled(unused.map(async (starting) => (await starting).end()));
}
