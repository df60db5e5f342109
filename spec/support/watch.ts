import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { folderWith, MAIN } from "./command";

const running = new Set<() => Promise<unknown>>();
afterAll(() => Promise.all([...running].map((stop) => stop())));

/**
 * Starts `watch --json` with these arguments, by default in an empty folder and with no browser.
 * It is stopped after the test file, if not before.
 */
export async function startWatch(
  args: string[] = [],
  options: { cwd?: string; env?: object; open?: boolean } = {},
) {
  const flags = options.open ? ["--json"] : ["--json", "--no-open"];
  const child = spawn(process.execPath, [MAIN, "watch", ...flags, ...args], {
    cwd: options.cwd ?? folderWith(),
    env: { ...process.env, ...options.env },
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const closed = once(child, "close");

  /** Gives the exit code. */
  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    running.delete(stop);
    child.kill(signal);
    return (await closed)[0];
  }
  running.add(stop);

  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  if (typeof line !== "string") throw new Error(`watch ended at once: ${stderr}`);
  const url: string = JSON.parse(line).url;

  /** Asks as a page does. */
  async function ask(request: unknown) {
    const response = await fetch(`${url}ask`, { method: "POST", body: JSON.stringify(request) });
    const { answer, error } = await response.json();
    if (error !== undefined) throw new Error(error);
    return answer;
  }
  return { url, pid: child.pid as number, ask, stop, stderr: () => stderr };
}
