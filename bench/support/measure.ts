import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const ROOT = path.join(__dirname, "../..");
export const MAIN = path.join(ROOT, "dist/cli/main.js");

export interface Measured {
  readonly seconds: number;
  /** The peak of the resident memory of the process and all its descendants, added up. */
  readonly megabytes: number;
  readonly code: number | null;
}

function treeKilobytes(pid: number): number {
  if (!existsSync("/proc/self/task")) {
    const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" });
    const rows = table.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
    const under = (parent: number): number =>
      rows.reduce(
        (sum, [id, ppid, rss]) => sum + (id === parent ? rss : ppid === parent ? under(id) : 0),
        0,
      );
    return under(pid);
  }
  try {
    const own = Number(
      /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0,
    );
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" ").filter(Boolean),
    );
    return children.reduce((sum, child) => sum + treeKilobytes(Number(child)), own);
  } catch {
    return 0;
  }
}

export function measure(
  file: string,
  args: readonly string[],
  cwd: string,
  memory = false,
): Promise<Measured> {
  const start = performance.now();
  const child = spawn(file, args, { cwd, stdio: "ignore" });
  let peak = 0;
  const sample = (): number => (peak = Math.max(peak, treeKilobytes(child.pid as number)));
  const timer = memory ? setInterval(sample, 250) : undefined;
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => {
      clearInterval(timer);
      resolve({
        seconds: (performance.now() - start) / 1000,
        megabytes: Math.round(peak / 1024),
        code,
      });
    });
  });
}

export async function inScratch(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), "critter-bench-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
