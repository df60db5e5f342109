import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/* Follows processes through Linux's /proc. */

function statusOf(pid: number) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ");
    if (fields[0] === "Z") return undefined;
    return {
      pid,
      parent: Number(fields[1]),
      seconds: (Number(fields[11]) + Number(fields[12])) / 100,
      args: readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0"),
    };
  } catch {
    return undefined;
  }
}

export const isRunning = (pid: number) => statusOf(pid) !== undefined;

export function descendantsOf(root: number) {
  const all = readdirSync("/proc").map(Number).filter(Boolean).map(statusOf).filter(Boolean);
  const family = new Set([root]);
  for (const pid of family) all.forEach((one) => one.parent === pid && family.add(one.pid));
  return all.filter(({ pid }) => pid !== root && family.has(pid));
}

/** The compilers and runners themselves, without the bubblewraps around them. */
export function hostsOf(root: number, kind = /grader\.(host|compiler)\.|runner\/main\.js/) {
  return descendantsOf(root).filter(
    ({ args }) => !args[0].endsWith("bwrap") && kind.test(args.join(" ")),
  );
}

export function hasOwnNetwork(pid: number) {
  return readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync("/proc/self/ns/net");
}

export function kill(pid: number) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

export async function until(what: string, holds: () => boolean) {
  for (let tries = 0; !holds(); tries++) {
    if (tries === 1200) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(100);
  }
}
