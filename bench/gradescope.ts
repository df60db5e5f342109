import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const ROOT = path.join(__dirname, "..");
const SUBMISSIONS = ["all-correct-java", "all-correct-typescript", "lion-loops-forever"];

/** Resident kilobytes of a process and all below it. Shared pages count twice, so it errs high. */
function resident(pid: string): number {
  try {
    const own = Number(
      /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0,
    );
    return readdirSync(`/proc/${pid}/task`)
      .flatMap(
        (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
      )
      .reduce((sum, child) => sum + resident(child), own);
  } catch {
    return 0;
  }
}

async function peakOf(root: string): Promise<number> {
  const child = spawn(path.join(root, "run_autograder"), { cwd: root, stdio: "ignore" });
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, resident(String(child.pid)))), 10);
  const code = await new Promise((resolve) => child.on("close", resolve));
  clearInterval(timer);
  if (code !== 0 || peak === 0)
    throw new Error(`run_autograder exited with ${code}, at ${peak} kB.`);
  return Math.round(peak / 1024);
}

/** Peak memory of the Gradescope bundle, which gets 768 MB by default. It needs Linux and unzip. */
export async function run(): Promise<void> {
  const root = mkdtempSync(path.join(tmpdir(), "critter-bench-"));
  try {
    const main = path.join(ROOT, "dist/cli/main.js");
    execFileSync(process.execPath, [main, "init", "--gradescope"], { cwd: root });
    execFileSync("unzip", ["-q", "autograder.zip", "-d", "source"], { cwd: root });
    cpSync(path.join(root, "source/run_autograder"), path.join(root, "run_autograder"));
    for (const name of SUBMISSIONS) {
      const submission = path.join(root, "submission");
      rmSync(submission, { recursive: true, force: true });
      cpSync(path.join(ROOT, "student-submissions", name), submission, { recursive: true });
      const peak = await peakOf(root);
      const { score } = JSON.parse(readFileSync(path.join(root, "results/results.json"), "utf8"));
      console.log(`Gradescope, ${name}: score ${score}, peak ${peak} MB (aim: under 500)`);
    }
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
