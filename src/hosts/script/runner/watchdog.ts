import { workerData } from "node:worker_threads";
import { Progress } from "./progress";

/*
 * Ends the process when student code runs too long. QuickJS's own interrupts would miss the time
 * spent inside built-ins, such as a loop over `repeat`, so this counts processor time instead.
 */

const TICK_MS = 20;

const progress = new Progress(workerData as SharedArrayBuffer);
const parent = process.ppid;
let last = progress.sample();
let lastMs = 0;
let callMs = 0;
let methodMs: number[] = [];

/** On Windows an orphan keeps its parent's id, so the parent is looked for. */
function isOrphan(): boolean {
  if (process.platform !== "win32") return process.ppid !== parent;
  try {
    return !process.kill(parent, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

setInterval(() => {
  if (isOrphan()) process.kill(process.pid, "SIGKILL");
  const { user, system } = process.cpuUsage();
  const usedMs = (user + system) / 1000 - lastMs;
  const now = progress.sample();
  if (now.request !== last.request) methodMs = [];
  else if (now.request > 0 && now.call > 0) {
    callMs = now.call === last.call ? callMs + usedMs : 0;
    methodMs[now.method] = (methodMs[now.method] ?? 0) + usedMs;
    const spent = Object.values(methodMs);
    if (callMs > now.callMs) progress.stop(now.request, "hang", now.method);
    else if (spent.reduce((total, ms) => total + ms) > now.batchMs) {
      progress.stop(now.request, "slow", methodMs.indexOf(Math.max(...spent)));
    }
  }
  if (now.call !== last.call) callMs = 0;
  last = now;
  lastMs += usedMs;
}, TICK_MS);
