import { readdirSync, readFileSync, statSync } from "node:fs";
import { UsageError } from "../../usage-error";

/*
 * How many more threads and open files Linux will give. It is asked in advance, because a Node that
 * cannot make its threads waits for ever. Elsewhere, a host that cannot start says so itself.
 */

export interface Resources {
  /** Linux counts each thread as a process. */
  readonly processes: number;
  readonly files: number;
}

/** Counting a user's threads is slow, and a limit above this is not met by grading. */
const AMPLE_PROCESSES = 4096;

function numberIn(file: string, pattern: RegExp): number | undefined {
  try {
    const found = pattern.exec(readFileSync(file, "utf8"));
    return found ? Number(found[1]) : undefined;
  } catch {
    return undefined;
  }
}

function threadsOfUser(uid: number): number {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .filter((pid) => statSync(`/proc/${pid}`, { throwIfNoEntry: false })?.uid === uid)
    .reduce((sum, pid) => sum + (numberIn(`/proc/${pid}/status`, /^Threads:\s+(\d+)/m) ?? 0), 0);
}

export function spareResources(): Resources {
  const limit = (name: string): number =>
    numberIn("/proc/self/limits", new RegExp(`^Max ${name}\\s+(\\d+)`, "m")) ?? Infinity;
  const [processes, files] = [limit("processes"), limit("open files")];
  // Root is exempt from the limit for a user, but not from a container's.
  const uid = process.getuid?.() ?? 0;
  const ofUser = uid > 0 && processes < AMPLE_PROCESSES ? processes - threadsOfUser(uid) : Infinity;
  const [most = Infinity, used = 0] = ["max", "current"].map((name) =>
    numberIn(`/sys/fs/cgroup/pids.${name}`, /^(\d+)/),
  );
  return {
    processes: Math.min(ofUser, most - used),
    files: files === Infinity ? files : files - readdirSync("/proc/self/fd").length,
  };
}

export function tooFew(resource: keyof Resources): UsageError {
  const [what, flag] = resource === "files" ? ["open files", "-n"] : ["processes", "-u"];
  return new UsageError(
    `This machine allows too few ${what} to run student code. Close other programs, or raise ` +
      `the limit (ulimit ${flag}, or the container's).`,
  );
}

export function fileShortageIn({ message }: Error): UsageError | undefined {
  return /\b(EMFILE|ENFILE)\b|Too many open files/i.test(message) ? tooFew("files") : undefined;
}

/** The error to give in place of one that shows that a resource has run out. */
export function shortageIn(error: Error): UsageError | undefined {
  const noThread =
    /\bEAGAIN\b|Resource temporarily unavailable|(Cannot|unable to) create .*thread/i;
  return noThread.test(error.message) ? tooFew("processes") : fileShortageIn(error);
}
