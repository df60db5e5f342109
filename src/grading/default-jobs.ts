import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import path from "node:path/posix";

/** The memory of one host at its default limit, plus its share of the grader's. */
const BYTES_A_JOB = 400 * 2 ** 20;
/** One process judges every answer, and cannot keep more hosts than this busy. */
const MOST_JOBS = 16;

interface Machine {
  readonly cores: number;
  readonly bytes: number;
  /** The folder that holds `proc` and `sys`. */
  readonly root: string;
}

function textOf(...parts: readonly string[]): string {
  try {
    return readFileSync(path.join(...parts), "utf8");
  } catch {
    return "";
  }
}

/** The folders of this process's control groups and of all above them, whose limits hold too. */
function controlGroups(root: string): string[] {
  const lines = textOf(root, "proc/self/cgroup").matchAll(/^\d+:([^:\n]*):(.*)$/gm);
  return [...lines].flatMap(([, controllers, group]) =>
    group
      .split("/")
      .map((_, last, steps) =>
        path.join(root, "sys/fs/cgroup", controllers, ...steps.slice(0, last + 1)),
      ),
  );
}

/** Where there is no limit, a file is absent or says "max" or -1. */
function limit(value: number): number {
  return value > 0 ? value : Infinity;
}

function coresOf(group: string): number {
  const first = `${textOf(group, "cpu.cfs_quota_us")} ${textOf(group, "cpu.cfs_period_us")}`;
  const [quota, period] = (textOf(group, "cpu.max") || first).split(/\s+/).map(Number);
  return limit(Math.ceil(quota / period));
}

function bytesOf(group: string): number {
  return limit(Number(textOf(group, "memory.max") || textOf(group, "memory.limit_in_bytes")));
}

/** As many jobs as cores and memory allow. Node ignores a container's limits, so read them here. */
export function defaultJobs(
  { cores, bytes, root }: Machine = { cores: availableParallelism(), bytes: totalmem(), root: "/" },
): number {
  const groups = controlGroups(root);
  const byMemory = Math.floor(Math.min(bytes, ...groups.map(bytesOf)) / BYTES_A_JOB);
  return Math.max(1, Math.min(cores, ...groups.map(coresOf), byMemory, MOST_JOBS));
}
