import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { UsageError } from "../../usage-error";

const TIMEOUT_MS = 120_000;
const EMPTY_LOCK_MS = 5_000;

const held = new Set<string>();

function isAbandoned(lock: string): boolean {
  if (held.has(lock)) return false;
  try {
    const [pid, host] = readFileSync(lock, "utf8").split(" ");
    const age = Date.now() - statSync(lock).mtimeMs;
    // A lock that is empty, or from another machine, can be judged only by its age.
    if (host !== hostname()) return age > (host ? TIMEOUT_MS / 2 : EMPTY_LOCK_MS);
    if (Number(pid) === process.pid) return true;
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function take(lock: string): boolean {
  try {
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    writeFileSync(lock, `${process.pid} ${hostname()}`, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/** Lets one run at a time read and replace a folder's reports. */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true });
  const lock = path.resolve(folder, ".reports-lock");
  for (const start = Date.now(); !take(lock); await pause(100)) {
    if (Date.now() - start > TIMEOUT_MS) {
      throw new UsageError(`Another run is writing to ${folder}. If none is, remove ${lock}.`);
    }
  }
  held.add(lock);
  try {
    return await work();
  } finally {
    held.delete(lock);
    rmSync(lock, { force: true });
  }
}
